"""Students of Bayes' theorem and naive Bayes."""

from math import prod

from tests.benchmarks.students.paper import columns


def bayes(paper, inputs):
    priors = dict(zip(inputs["hypotheses"], inputs["priors"], strict=True))
    likelihoods = list(inputs["likelihoods"])
    if specificity := inputs.get("specificity"):
        confused = paper.slip("specificity-as-false-alarm")
        likelihoods.append(paper.step("false_alarm", specificity if confused else 1 - specificity))
    posteriors = update(paper, "", priors, likelihoods)
    if inputs.get("second"):
        beliefs = priors if paper.slip("forgot-first-evidence") else posteriors
        posteriors = update(paper, "second_", beliefs, inputs["second"])
    paper.choose("prediction", posteriors)


def update(paper, prefix, priors, likelihoods):
    likelihoods = dict(zip(priors, likelihoods, strict=True))
    joints = {
        name: paper.step(
            f"{prefix}joint_{name}", likelihoods[name] * (1 if paper.slip("no-prior") else prior)
        )
        for name, prior in priors.items()
    }
    evidence = paper.step(f"{prefix}evidence", sum(joints.values()))
    return normalise(paper, prefix, joints, evidence, likelihoods)


def normalise(paper, prefix, joints, evidence, likelihoods, by_complement=True):
    posteriors = {}
    for name, joint in joints.items():
        if paper.slip("likelihood-as-posterior"):
            posterior = likelihoods[name]
        elif paper.slip("joint-as-posterior"):
            posterior = joint
        elif by_complement and len(joints) == 2 and posteriors and paper.takes("the complement"):
            posterior = 1 - sum(posteriors.values())
        else:
            posterior = joint / evidence
        posteriors[name] = paper.step(f"{prefix}posterior_{name}", posterior)
    return posteriors


def naive_bayes(paper, inputs):
    *features, (_, labels) = columns(inputs).items()
    query = list(zip(features, inputs["query"], strict=True))
    scores, products = {}, {}
    for label in dict.fromkeys(labels):
        prior = paper.step(f"prior_{label}", labels.count(label) / len(labels))
        factors = [
            paper.step(f"likelihood_{name}_{label}", likelihood(paper, inputs, cells, value, labels, label))
            for (name, cells), value in query
        ]
        products[label] = multiply(paper, factors)
        if paper.slip("no-prior"):
            score = products[label]
        elif paper.takes("the prior last"):
            score = products[label] * prior
        else:
            score = multiply(paper, [prior, *factors])
        scores[label] = paper.step(f"score_{label}", score)
    if marginals := paper.slip("product-of-marginals"):
        evidence = multiply(paper, [paper(cells.count(value) / len(cells)) for (_, cells), value in query])
    else:
        evidence = sum(scores.values())
    evidence = paper.step("evidence", evidence)
    posteriors = normalise(paper, "", scores, evidence, products, by_complement=not marginals)
    paper.choose("prediction", posteriors)


def likelihood(paper, inputs, cells, value, labels, label):
    alpha, added = inputs["smoothing"], len(set(cells))
    if alpha and paper.slip("smoothed-by-one"):
        added = 1
    if alpha and paper.slip("smoothed-by-classes"):
        added = len(set(labels))
    matches = list(zip(cells, labels, strict=True)).count((value, label))
    rows = len(labels) if paper.slip("over-all-rows") else labels.count(label)
    return (matches + alpha) / (rows + alpha * added)


def multiply(paper, factors):
    if paper.takes("a product in one go"):
        return paper(prod(factors))
    product = 1
    for factor in factors:
        product = paper(product * factor)
    return product


STUDENTS = {"bayes": bayes, "naive-bayes": naive_bayes}
