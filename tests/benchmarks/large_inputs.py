"""Seeded tables of any length, with the options that each kind needs to solve one."""

import random


def categories(draw):
    a, b, c, d = (draw.choice("pqr") for _ in range(4))
    return {"A": a, "B": b, "C": c, "D": d, "Class": "Yes" if a == "p" or draw.random() < 0.2 else "No"}


def points(draw):
    centre = draw.choice((0, 4, 8))
    return {name: round(draw.gauss(centre, 1), 2) for name in ("w", "x", "y", "z")}


def labelled(draw):
    row = points(draw)
    return row | {"Class": "Yes" if row["w"] + draw.gauss(0, 1.5) > 4 else "No"}


def separable(draw):
    side = draw.choice((-1, 1))
    return {"x1": round(3 * side + draw.uniform(-2, 2), 2), "x2": round(draw.gauss(0, 2), 2), "y": side}


def line(draw):
    x = round(draw.uniform(0, 3), 2)
    return {"x": x, "y": round(1 + 2 * x + draw.gauss(0, 1), 2)}


def classified(draw):
    actual = draw.choice(("Yes", "No"))
    return {"Actual": actual, "Predicted": actual if draw.random() < 0.8 else draw.choice(("Yes", "No"))}


def predicted(draw):
    actual, guess = line(draw).values()
    return {"Actual": actual, "Predicted": guess}


def scored(draw):
    score = round(draw.random(), 3)
    return {"Score": score, "Class": "Yes" if draw.random() < score else "No"}


def words(draw, count):
    return " ".join(f"w{int(draw.paretovariate(0.7)) % 40}" for _ in range(count))


def documents(draw):
    return {"Text": words(draw, 12), "Class": draw.choice(("Spam", "Ham"))}


def baskets(draw):
    return {"Items": " ".join(sorted(set(words(draw, 5).split())))}


def tosses(draw):
    heads = draw.randint(1, 9)
    return {"Heads": heads, "Tails": 10 - heads}


def chromosomes(draw):
    return {"Chromosome": f"{draw.getrandbits(8):08b}"}


def concept(draw):
    row = categories(draw)
    return row | {"Class": "Yes" if row["A"] == "p" else "No"}


QUERY = "--query 3,4,5,4"
CASES = {
    **dict.fromkeys(("entropy", "gini", "info-gain", "gain-ratio", "decision-tree"), (categories, "")),
    "naive-bayes": (categories, "--query p,q,r,p"),
    **dict.fromkeys(("numeric-split", "silhouette"), (labelled, "")),
    **dict.fromkeys(("gaussian-nb", "knn", "fuzzy-knn"), (labelled, QUERY)),
    "adaboost": (labelled, "--rounds 5"),
    "logistic-regression": (labelled, "--weights 0.1,0.1,0.1,0.1 --bias -1 --rate 0.1"),
    **dict.fromkeys(("svm-fit", "perceptron"), (separable, "")),
    **dict.fromkeys(
        ("regression-tree", "multiple-regression", "xgboost", "scaling", "pca", "elbow"), (points, "")
    ),
    "gradient-boosting": (points, "--rounds 5"),
    "k-means": (points, "--k 3"),
    "hierarchical": (points, "--linkage average"),
    "dbscan": (points, "--eps 1.2 --min-pts 4"),
    "em-gaussian": (points, "--features x --means 1,7 --variances 2 --rounds 3"),
    "linear-regression": (line, ""),
    **dict.fromkeys(("ridge", "lasso"), (line, "--penalty 2")),
    "gradient-descent": (line, "--rate 0.1 --rounds 5"),
    "locally-weighted-regression": (line, "--query 1.5 --bandwidth 0.5"),
    **dict.fromkeys(("confusion-matrix", "multiclass-metrics"), (classified, "")),
    "regression-metrics": (predicted, ""),
    "roc-auc": (scored, ""),
    "text-nb": (documents, "--query 'w1 w2 w3 w1'"),
    "association-rules": (baskets, "--min-support 0.1"),
    "em-coins": (tosses, "--biases 0.6,0.4 --rounds 3"),
    "genetic-algorithm": (chromosomes, "--fitness x^2"),
    "candidate-elimination": (concept, ""),
}


def table_text(kind, rows):
    draw = random.Random(rows)
    made = [CASES[kind][0](draw) for _ in range(rows)]
    return "".join(",".join(map(str, cells)) + "\n" for cells in (made[0], *(row.values() for row in made)))
