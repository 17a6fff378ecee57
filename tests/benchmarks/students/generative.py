"""Students of Bayesian networks, and of Gaussian and text naive Bayes."""

from itertools import product
from math import exp, log, pi, sqrt

from tests.benchmarks.students.paper import columns
from tests.benchmarks.students.probability import multiply, normalise


def bayes_net(paper, inputs):
    families = [family.strip().partition("|") for family in inputs["network"].split(";")]
    parents = {name: given.split(",") if given else [] for name, _, given in families}
    tables = dict(zip(parents, inputs["probabilities"], strict=True))

    def entry(name, world):
        row = list(product([True, False], repeat=len(parents[name]))).index(
            tuple(world[parent] for parent in parents[name])
        )
        return tables[name][row] if world[name] or paper.slip("no-complement") else 1 - tables[name][row]

    def probability(known):
        names = ancestry(known, parents)
        hidden = [name for name in names if name not in known]
        states = [True] if hidden and paper.slip("hidden-fixed") else [True, False]
        worlds = [known | dict(zip(hidden, row, strict=True)) for row in product(states, repeat=len(hidden))]
        settled = [name for name in names if not {name, *parents[name]} & set(hidden)]
        outside = settled if paper.takes("common factors outside the sum") else []
        inside = paper.sum(
            multiply(paper, [entry(name, world) for name in names if name not in outside]) for world in worlds
        )
        return multiply(paper, [*(entry(name, known) for name in outside), inside])

    if inputs["parameters"]:
        paper.count("parameters", sum(2 ** len(given) for given in parents.values()))
        paper.count("full_parameters", 2 ** len(parents) - 1)
    if inputs["joint"]:
        paper.step("joint", probability(truths(inputs["joint"])))
    query, seen = inputs["query"], truths(inputs["evidence"])
    holds = paper.step(f"score_{query}", probability(seen | {query: True}))
    by_complement = not seen and paper.takes("the complement")
    fails = paper.step(
        f"score_not_{query}", 1 - holds if by_complement else probability(seen | {query: False})
    )
    if seen:
        evidence = paper.step("evidence", holds + fails)
        posteriors(paper, {query: holds, f"not_{query}": fails}, evidence)


def truths(literals):
    return {literal.lstrip("~"): not literal.startswith("~") for literal in literals}


def ancestry(names, parents):
    """Any other variable sums to 1."""
    needed = set(names)
    for name in reversed(parents):
        needed.update(parents[name] if name in needed else ())
    return [name for name in parents if name in needed]


def posteriors(paper, joints, evidence):
    found = {}
    for name, joint in joints.items():
        if paper.slip("joint-as-posterior"):
            share = joint
        elif len(found) == len(joints) - 1 and paper.takes("the complement"):
            share = 1 - sum(found.values())
        else:
            share = joint / evidence
        found[name] = paper.step(f"posterior_{name}", share)
    return found


def height(paper, x, mean, variance, halved=True, scaled=True):
    """Of a normal curve."""
    power = paper(paper((x - mean) ** 2) / paper((2 if halved else 1) * variance))
    if not scaled:
        return paper(exp(-power)) / paper(sqrt(2 * pi))
    if paper.takes("the standard deviation first"):
        width = paper(paper(sqrt(variance)) * paper(sqrt(2 * pi)))
    else:
        width = paper(sqrt(paper(2 * paper(pi) * variance)))
    return paper(1 / width) * paper(exp(-power)) if paper.takes("1/√ first") else paper(exp(-power)) / width


def gaussian_nb(paper, inputs):
    priors, curves, factors = (fitted if "data" in inputs else summarised)(paper, inputs)
    for (name, label), (x, mean, variance) in curves.items():
        variance **= 2 if paper.slip("variance-as-deviation") else 1
        density = height(
            paper, x, mean, variance, not paper.slip("no-half"), not paper.slip("no-scale-factor")
        )
        factors[label].append(paper.step(f"density_{name}_{label}", density))
    scores = {label: score(paper, label, prior, factors[label]) for label, prior in priors.items()}
    paper.choose("prediction", posteriors(paper, scores, paper.step("evidence", sum(scores.values()))))


def score(paper, label, prior, factors):
    return paper.step(
        f"score_{label}", multiply(paper, factors if paper.slip("no-prior") else [prior, *factors])
    )


def summarised(paper, inputs):
    curves = {}
    for label, means, deviations in zip(
        inputs["classes"], inputs["means"], inputs["deviations"], strict=True
    ):
        for query, mean, deviation in zip(inputs["query"], means, deviations, strict=True):
            name, x = query.split("=")
            variance = deviation if paper.slip("deviation-as-variance") else deviation**2
            curves[name, label] = float(x), mean, paper.step(f"variance_{name}_{label}", variance)
    priors = dict(zip(inputs["classes"], inputs["priors"], strict=True))
    return priors, curves, {label: [] for label in priors}


def fitted(paper, inputs):
    *features, (_, labels) = columns(inputs).items()
    priors, curves, factors = {}, {}, {label: [] for label in labels}
    for label in factors:
        priors[label] = paper.step(f"prior_{label}", labels.count(label) / len(labels))
        for (name, cells), x in zip(features, inputs["query"], strict=True):
            own = [cell for cell, of in zip(cells, labels, strict=True) if of == label]
            if x[0].isalpha():
                share = own.count(x) / len(labels if paper.slip("over-all-rows") else own)
                factors[label].append(paper.step(f"likelihood_{name}_{label}", share))
                continue
            mean = paper.step(f"mean_{name}_{label}", sum(map(float, own)) / len(own))
            squares = paper.sum((float(cell) - mean) ** 2 for cell in own)
            variance = paper.step(f"variance_{name}_{label}", squares / (len(own) - 1))
            curves[name, label] = float(x), mean, variance
    return priors, curves, factors


def text_nb(paper, inputs):
    texts, labels = columns(inputs).values()
    vocabulary = list(dict.fromkeys(" ".join(texts).split()))
    query = [word for word in inputs["query"].split() if word in vocabulary]
    is_multinomial = inputs["model"] == "multinomial"
    size = paper.count("vocabulary", len(vocabulary)) if is_multinomial else None
    scores, likelihoods = {}, {}
    for label in dict.fromkeys(labels):
        own = [text.split() for text, of in zip(texts, labels, strict=True) if of == label]
        prior = paper.step(f"prior_{label}", len(own) / len(texts))
        if is_multinomial:
            factors = multinomial(paper, label, own, query, size)
        else:
            factors = bernoulli(paper, label, own, query, vocabulary)
        if inputs["logs"]:
            terms = factors if paper.slip("no-prior") else [prior, *factors]
            summed = (
                log(multiply(paper, terms)) if paper.takes("one logarithm") else paper.sum(map(log, terms))
            )
            scores[label] = paper(exp(paper.step(f"log_score_{label}", summed)))
        else:
            scores[label] = score(paper, label, prior, factors)
        likelihoods[label] = multiply(paper, factors)
    if inputs["logs"]:
        shares = posteriors(paper, scores, paper.sum(scores.values()))
    else:
        shares = normalise(paper, "", scores, paper.step("evidence", sum(scores.values())), likelihoods)
    paper.choose("prediction", shares)


def multinomial(paper, label, documents, query, size):
    words = [word for document in documents for word in document]
    length = paper.count(f"words_{label}", len(words))
    added = 1 if paper.slip("smoothed-by-one") else len(set(words)) if paper.slip("own-vocabulary") else size
    chances = {
        word: paper.step(f"likelihood_{word}_{label}", (words.count(word) + 1) / (length + added))
        for word in dict.fromkeys(query)
    }
    if len(chances) < len(query) and paper.slip("repeats-ignored"):
        return list(chances.values())
    return [paper(chance ** query.count(word)) for word, chance in chances.items()]


def bernoulli(paper, label, documents, query, vocabulary):
    factors = []
    for word in vocabulary:
        counts = [document.count(word) for document in documents]
        having = sum(counts if paper.slip("occurrences-counted") else map(bool, counts))
        out_of = len(documents) + (1 if paper.slip("smoothed-by-one") else 2)
        chance = paper.step(f"likelihood_{word}_{label}", (having + 1) / out_of)
        if word in query:
            factors.append(chance)
        elif not paper.slip("absent-words-ignored"):
            factors.append(paper(1 - chance))
    return factors


STUDENTS = {"bayes-net": bayes_net, "gaussian-nb": gaussian_nb, "text-nb": text_nb}
