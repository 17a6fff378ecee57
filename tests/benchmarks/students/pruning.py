"""A student of cost-complexity and reduced-error pruning."""

from tests.benchmarks.students.paper import NOISE, TwoPlace


def pruning(paper, inputs):
    children, parents, last = {}, [], None
    for letter in inputs["tree"].replace(" ", ""):
        if letter == "(":
            parents.append(last)
        elif letter == ")":
            parents.pop()
        else:
            last = letter
            if parents:
                children.setdefault(parents[-1], []).append(letter)
    training = totals(children, inputs["counts"])
    if "validation" in inputs:
        reduced_error(paper, children, training, totals(children, inputs["validation"]))
    else:
        cost_complexity(paper, children, training, inputs.get("alpha"))


def leaves(children, node="A"):
    return (
        [leaf for child in children[node] for leaf in leaves(children, child)] if node in children else [node]
    )


def splits(children, node="A"):
    """From the bottom up."""
    below = [split for child in children.get(node, ()) for split in splits(children, child)]
    return [*below, node] if node in children else []


def totals(children, counts):
    rows = dict(zip(leaves(children), counts, strict=True))
    for node in splits(children):
        rows[node] = [sum(column) for column in zip(*(rows[child] for child in children[node]), strict=True)]
    return rows


def cost_complexity(paper, children, training, alpha):
    rows, subtrees, links = sum(training["A"]), [], {}
    errors = {node: sum(counts) - max(counts) for node, counts in training.items()}

    def cost(nodes):
        if paper.takes("a rate for each leaf"):
            return paper.sum(errors[node] / rows for node in nodes)
        return paper(sum(errors[node] for node in nodes) / rows)

    def link(node):
        below = children[node] if paper.slip("children-only") else leaves(children, node)
        saved = len(below) - (not paper.slip("over-leaves"))
        if paper.takes("count errors, and divide last"):
            return (errors[node] - sum(errors[leaf] for leaf in below)) / (rows * saved)
        return paper(cost([node]) - cost(below)) / saved

    while "A" in children:
        cut = len(subtrees) + 1
        stale = links if links and paper.slip("not-recomputed") else {}
        links = {n: paper.step(f"link_{n}_{cut}", stale[n] if stale else link(n)) for n in splits(children)}
        weakest = paper.choose(f"weakest_{cut}", links, lowest=True)
        subtrees.append((paper.step(f"alpha_{cut}", links[weakest]), leaves(children)))
        del children[weakest]
    if alpha is None:
        return
    if len(subtrees) == 1:
        if not isinstance(paper.habit, TwoPlace):
            raise ValueError("A mistake has cut the root at once, which leaves no second cut to give.")
        paper.step("alpha_2", subtrees[0][0])  # Rounding did it, so the answers must still be marked.
    trees = [*(kept for _, kept in subtrees), ["A"]]
    totals = [cost(kept) + alpha * len(kept) for kept in trees]
    totals[0] = paper.step("full_cost", totals[0])
    if paper.takes("compare the subtrees' costs"):
        best = min(zip(totals, trees, strict=True), key=lambda pair: (round(pair[0], 9), len(pair[1])))[1]
    else:
        best = next((kept for until, kept in subtrees if alpha < until - NOISE), ["A"])
    paper.step("best_cost", cost(best) + alpha * paper.count("leaves", len(best)))


def reduced_error(paper, children, training, validation):
    def errors(nodes):
        majorities = {node: training[node].index(max(training[node])) for node in nodes}
        return sum(sum(validation[node]) - validation[node][label] for node, label in majorities.items())

    paper.count("before", errors(leaves(children)))
    for node in splits(children):
        as_leaf = paper.count(f"as_leaf_{node}", errors([node]))
        as_subtree = paper.count(f"as_subtree_{node}", errors(leaves(children, node)))
        if (
            paper.choose(f"verdict_{node}", {"prune": as_leaf, "keep": as_subtree + 0.5}, lowest=True)
            == "prune"
        ):
            del children[node]
    paper.count("leaves", len(leaves(children)))
    paper.count("after", errors(leaves(children)))


STUDENTS = {"pruning": pruning}
