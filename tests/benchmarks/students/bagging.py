"""A student of bootstrap samples and the out-of-bag error."""

from collections import Counter


def bagging(paper, inputs):
    samples = inputs["samples"]
    size = len(samples[0]) if samples else inputs["rows"]
    missed = (size - 1) / size if paper.takes("a fraction to the power") else paper(1 - paper(1 / size))
    chance = missed if paper.slip("one-draw") else missed**size
    exchanged = paper.slip("bags-exchanged")
    chance = paper.step("chance", 1 - paper(chance) if exchanged else chance)
    distinct = size - paper(size * chance) if paper.takes("all less the absent") else size * paper(1 - chance)
    paper.step("distinct", distinct)
    if not samples:
        paper.step("judges", inputs["models"] * chance)
        return
    left_out = [[row for row in range(1, size + 1) if (row in sample) == exchanged] for sample in samples]
    for number, rows in enumerate(left_out, 1):
        paper.state(f"oob_{number}", ", ".join(map(str, rows)) or "none")
    if paper.takes("a share for each sample"):
        paper.step("share", paper.sum(len(rows) / size for rows in left_out) / len(samples))
    else:
        paper.step("share", paper(sum(map(len, left_out)) / len(samples)) / size)
    if inputs["actual"]:
        out_of_bag_error(paper, inputs, left_out)


def out_of_bag_error(paper, inputs, left_out):
    is_regression, everyone, losses = inputs.get("task") == "regression", paper.slip("all-vote"), []
    for row, actual in enumerate(inputs["actual"], 1):
        models = zip(inputs["predictions"], left_out, strict=True)
        if not (said := [model[row - 1] for model, rows in models if everyone or row in rows]):
            if paper.slip("bags-exchanged"):
                raise ValueError("No sample holds the row, so this student has no prediction to give for it.")
            continue
        if is_regression:
            combined = paper.step(f"row_{row}", sum(map(float, said)) / len(said))
        else:
            combined = paper.choose(f"row_{row}", {**dict.fromkeys(inputs["actual"], 0), **Counter(said)})
        for guess in said if paper.slip("each-model") else [combined]:
            losses.append(paper(float(actual) - float(guess)) ** 2 if is_regression else guess != actual)
    paper.step("error", paper.sum(map(float, losses)) / len(losses))


STUDENTS = {"bagging": bagging}
