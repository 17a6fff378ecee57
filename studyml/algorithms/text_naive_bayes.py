"""Naive Bayes on documents: the multinomial model counts words, and the Bernoulli model documents."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from studyml.labels import Label, listing
from studyml.maths.expression import Num, Number, named, num, ratio
from studyml.working.steps import Slip
from studyml.working.work import Work

Bag: TypeAlias = Mapping[str, int]
"""How often a document has each of its words."""

OWN_VOCABULARY = Slip(
    "own-vocabulary",
    "smoothing over the class's own vocabulary",
    "The vocabulary is shared: count the distinct words of all the training documents.",
)
SMOOTHED_BY_ONE = Slip(
    "smoothed-by-one",
    "smoothing that adds to the denominator only once",
    "Every possible outcome gains a pseudo-count, so the denominator gains one for each.",
)
REPEATS_IGNORED = Slip(
    "repeats-ignored",
    "a repeated word of the new document counted once",
    "The multinomial model has a factor for every occurrence of a word.",
)
ABSENT_WORDS_IGNORED = Slip(
    "absent-words-ignored",
    "a Bernoulli score without the absent words",
    r"Each vocabulary word that the document lacks is evidence too, with the factor $1 - P(w \mid c)$.",
)
OCCURRENCES_COUNTED = Slip(
    "occurrences-counted",
    "occurrences counted in the Bernoulli model",
    "Count the documents that have the word, however often each repeats it.",
)

_WORD = re.compile(r"[^\s.,;:!?()\[\]{}\"“”/…–—]+")
_MOST_LISTED = 8


def bag_of_words(text: str) -> Counter[str]:
    words = (word.replace("’", "'").strip("'‘-*") for word in _WORD.findall(text.lower()))
    return Counter(map(Label, filter(None, words)))


def multinomial(
    work: Work, documents: Sequence[Bag], labels: Sequence[str], query: Bag, alpha: Fraction, spare_slot: bool
) -> list[dict[str, Num]]:
    """Each class's factor for each word of the query. A spare slot stands for all the unknown words."""
    counts = _by_class(documents, labels)
    vocabulary = _vocabulary(work, documents, query, spare_slot)
    size = work.count(
        "vocabulary",
        len(vocabulary),
        label="The number of distinct words in the training documents",
        why="The vocabulary has each word of the training documents once, whatever its class.",
        symbol="V",
    )
    lengths = {
        name: work.count(
            f"words_{name}",
            counts[name].total(),
            label=f"The number of words in class {name}, repeats included",
            why="Run the class's documents together, and count every word.",
            symbol=f"N_{{{name}}}",
        )
        for name in work.each(counts, worked=3)
    }
    slots = size + 1 if spare_slot else size

    def likelihood(word: str, name: str) -> Num:
        outcomes: Number = slots
        if alpha and len(counts[name]) < len(vocabulary) and work.slip(OWN_VOCABULARY):
            outcomes = len(counts[name])
        return _smoothed(work, counts[name][word], lengths[name], alpha, outcomes)

    words = [word for word in query if spare_slot or word in vocabulary]
    why = "Take the word's share of all the words in the class"
    smoothed = ", after adding α to the count of every word in the vocabulary." if alpha else "."
    likelihoods = _likelihoods(work, words, counts, likelihood, query, why + smoothed, "Count")
    return [
        {
            name: p if query[word] == 1 or work.slip(REPEATS_IGNORED) else p ** query[word]
            for name, p in likelihoods[word].items()
        }
        for word in words
    ]


def bernoulli(
    work: Work, documents: Sequence[Bag], labels: Sequence[str], query: Bag, alpha: Fraction
) -> list[dict[str, Num]]:
    """Each class's factor for each word of the vocabulary, present in the query or not."""
    vocabulary = _vocabulary(work, documents, query, spare_slot=False)
    repeats = any(times > 1 for document in documents for times in document.values())
    present = documents if repeats and work.slip(OCCURRENCES_COUNTED) else map(list, documents)
    counts, sizes = _by_class(present, labels), Counter(labels)

    def likelihood(word: str, name: str) -> Num:
        return _smoothed(work, counts[name][word], sizes[name], alpha, 2)

    words = sorted(vocabulary, key=lambda word: word not in query)
    why = "Take the share of the class's documents that have the word"
    smoothed = ", after adding α documents with it and α without." if alpha else "."
    once_each = dict.fromkeys(query, 1)
    likelihoods = _likelihoods(work, words, counts, likelihood, once_each, why + smoothed, "Documents")
    work.say(
        r"A word that is present gives the factor $P(w \mid c)$. "
        r"One that is absent gives $P(\neg w \mid c) = 1 - P(w \mid c)$."
    )
    factors = [
        {
            name: p if word in query else named(1 - p, rf"P(\neg {word} \mid {name})")
            for name, p in likelihoods[word].items()
        }
        for word in words
        if word in query or not work.slip(ABSENT_WORDS_IGNORED)
    ]
    for word in words:
        for name, p in likelihoods[word].items():
            if not alpha and word not in query and p == 1:
                work.note(f"Every document of class {name} has {word}. Unsmoothed, its absence rules it out.")
    return factors


def _by_class(documents: Iterable[Iterable[str]], labels: Sequence[str]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {name: Counter() for name in dict.fromkeys(labels)}
    for document, name in zip(documents, labels, strict=True):
        counts[name].update(document)
    return counts


def _vocabulary(work: Work, documents: Sequence[Bag], query: Bag, spare_slot: bool) -> dict[str, None]:
    work.stage("Likelihoods of the words")
    vocabulary = dict.fromkeys(word for document in documents for word in document)
    if unknown := [word for word in query if word not in vocabulary]:
        some = listing([*unknown[:_MOST_LISTED], *(["others"] if unknown[_MOST_LISTED:] else [])])
        fate = "counted as 0 in the spare slot" if spare_slot else "left out"
        work.note(f"In no training document, and so {fate}: {some}.")
    return vocabulary


def _smoothed(work: Work, count: int, size: Number, alpha: Fraction, outcomes: Number) -> Num:
    if not alpha:
        return ratio(count, size) if size else num(0)
    if work.slip(SMOOTHED_BY_ONE):
        outcomes = 1
    return ratio(num(count) + alpha, num(size) + (outcomes if alpha == 1 else num(alpha) * outcomes))


def _likelihoods(
    work: Work,
    words: Sequence[str],
    counts: Mapping[str, Counter[str]],
    likelihood: Callable[[str, str], Num],
    query: Bag,
    why: str,
    counted: str,
) -> dict[str, dict[str, Num]]:
    found = {
        word: {
            name: work.step(
                f"likelihood_{word}_{name}",
                likelihood(word, name),
                label=rf"The likelihood $P({word} \mid {name})$",
                why=why,
                symbol=rf"P({word} \mid {name})",
            )
            for name in counts
        }
        for word in work.each(words)
    }
    if words:
        work.table(
            [
                "Word $w$",
                "In $d$",
                *(f"{counted}: {c}" for c in counts),
                *(rf"$P(w \mid {c})$" for c in counts),
            ],
            [[w, query.get(w, 0), *(counts[c][w] for c in counts), *found[w].values()] for w in words],
        )
    for word in words:
        for name in counts:
            if word in query and not found[word][name]:
                work.note(f"Class {name} never has {word}. Unsmoothed, that zero rules it out.")
    return found
