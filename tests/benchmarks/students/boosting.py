"""Students of gradient boosting and XGBoost."""

from math import exp, log

from tests.benchmarks.students.paper import columns
from tests.benchmarks.students.splits import branch_taken, possible_splits


class Model:
    """The rows' scores so far, which are log-odds if there is a positive class, and the query's."""

    def __init__(self, paper, inputs):
        *features, (_, cells) = columns(inputs).items()
        self.paper, self.features, self.rate = paper, dict(features), inputs["rate"]
        self.is_logistic, self.rows = "positive" in inputs, range(len(cells))
        self.targets = [float(cell == inputs["positive"] if self.is_logistic else cell) for cell in cells]
        guess = inputs.get("base", sum(self.targets) / len(cells))
        if self.is_logistic:
            self.query = paper.step("start", log(paper(guess / (1 - guess))))
            known = paper.takes("the first probability is known")
            guess = paper(guess) if known else self.sigmoid(self.query)
        else:
            guess = self.query = paper.step("start", guess)
        self.first, self.scores, self.fitted = guess, [self.query] * len(cells), [guess] * len(cells)

    def sigmoid(self, score):
        if self.paper.takes("odds over one plus odds"):
            odds = self.paper(exp(score))
            return self.paper(odds / self.paper(1 + odds))
        return self.paper(1 / self.paper(1 + self.paper(exp(-score))))

    def residuals(self, id):
        sign = -1 if self.paper.slip("reversed-residual") else 1
        return self.paper.vector(id, [sign * (y - f) for y, f in zip(self.targets, self.fitted, strict=True)])

    def cover(self, rows):
        if not self.is_logistic or self.paper.slip("rows-as-cover"):
            return len(rows)
        return self.paper.sum(self.fitted[row] * self.paper(1 - self.fitted[row]) for row in rows)

    def shrunk(self, leaf):
        return self.paper(leaf * (1 if self.paper.slip("no-rate") else self.rate))

    def add(self, tag, leaves):
        steps = {row: step for rows, leaf in leaves for step in [self.shrunk(leaf)] for row in rows}
        scores = [self.scores[row] + steps[row] for row in self.rows]
        self.scores = self.paper.vector(("scores" if self.is_logistic else "predictions") + tag, scores)
        self.fitted = [*map(self.sigmoid, self.scores)] if self.is_logistic else self.scores

    def predict(self, leaves):
        change = sum(map(self.shrunk, leaves))
        if not self.is_logistic:
            return self.paper.step("prediction", self.query + change)
        chance = self.sigmoid(self.paper.step("log_odds", self.query + change))
        return self.paper.step(
            "prediction", self.first + change if self.paper.slip("added-to-probability") else chance
        )


def gradient_boosting(paper, inputs):
    model, reached, residuals = Model(paper, inputs), [], None
    splits = possible_splits(model.features, model.rows)
    for round in range(1, inputs["rounds"] + 1):
        if residuals and paper.slip("stale-residuals"):
            paper.vector(f"residuals_{round}", residuals)
        else:
            residuals = model.residuals(f"residuals_{round}")
        scores = {
            test: paper.step(f"score_{tag}_{round}", sum(scatter(paper, residuals, b) for b in two.values()))
            for test, (tag, two) in splits.items()
        }
        test = paper.choose(f"split_{round}", scores, lowest=True)
        branches, leaves = splits[test][1], {}
        for side, rows in branches.items():
            total = paper(sum(residuals[row] for row in rows))
            leaves[side] = paper.step(f"{side}_leaf_{round}", total / model.cover(rows))
        model.add(f"_{round}", [(rows, leaves[side]) for side, rows in branches.items()])
        pairs = list(zip(model.targets, model.fitted, strict=True))
        if model.is_logistic:
            loss = -paper.sum(log(p if y else paper(1 - p)) for y, p in pairs) / len(pairs)
        else:
            loss = paper.sum(paper(y - fitted) ** 2 for y, fitted in pairs)
        paper.step(f"loss_{round}", loss)
        if "query" in inputs:
            reached.append(leaves[branch_taken(test, model.features, inputs["query"])])
    model.predict(reached)


def scatter(paper, residuals, rows):
    mean = paper(sum(residuals[row] for row in rows) / len(rows))
    return paper.sum(paper(residuals[row] - mean) ** 2 for row in rows)


def xgboost(paper, inputs):
    model = Model(paper, inputs)
    residuals, tests, gains = model.residuals("residuals"), {}, {}

    def room(rows):
        return model.cover(rows) + (0 if paper.slip("no-lambda") else inputs["penalty"])

    def similarity(rows):
        if paper.slip("summed-squares"):
            return paper.sum(residuals[row] ** 2 for row in rows) / room(rows)
        return paper(paper(sum(residuals[row] for row in rows)) ** 2) / room(rows)

    def gain(sides, parent):
        rise = paper(sum(sides) - (0 if paper.slip("parent-kept") else parent))
        return paper(rise / 2) - inputs["gamma"]

    def grow(at, rows, parent, depth):
        if not depth or not (splits := possible_splits(model.features, rows)):
            return
        scores = {
            test: paper.step(f"{at}gain_{tag}", gain([paper(similarity(b)) for b in two.values()], parent))
            for test, (tag, two) in splits.items()
        }
        test = paper.choose(f"{at}split", scores)
        branches = splits[test][1]
        sides = {s: paper.step(f"{at}{s}_similarity", similarity(part)) for s, part in branches.items()}
        best = scores[test] if paper.takes("copy the winning gain") else gain(sides.values(), parent)
        tests[at], gains[at] = (test, branches), paper.step(f"{at}gain", best)
        for side, part in branches.items():
            grow(f"{at}{side}_", part, sides[side], depth - 1)

    def leaves_of(at, rows):
        if at not in tests:
            return {at: (rows, paper.step(f"{at}value", paper(sum(residuals[r] for r in rows)) / room(rows)))}
        return {
            k: v for side, part in tests[at][1].items() for k, v in leaves_of(f"{at}{side}_", part).items()
        }

    grow("", model.rows, paper.step("similarity", similarity(model.rows)), inputs["depth"])
    for at in sorted(tests, key=len, reverse=True):
        if f"{at}left_" in tests or f"{at}right_" in tests:
            paper.state(f"{at}verdict", "keep")
        elif paper.choose(f"{at}verdict", {"keep": gains[at], "prune": 0}) == "prune":
            del tests[at]
    paper.count("leaves", len(tests) + 1)
    leaves, at = leaves_of("", model.rows), ""
    model.add("", leaves.values())
    while at in tests:
        at += branch_taken(tests[at][0], model.features, inputs["query"]) + "_"
    model.predict([paper.step("leaf", leaves[at][1])])


STUDENTS = {"gradient-boosting": gradient_boosting, "xgboost": xgboost}
