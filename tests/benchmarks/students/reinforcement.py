"""A student of Q-learning."""


def q_learning(paper, inputs):
    moves, rate, discount = inputs["moves"], inputs["rate"], inputs["discount"]
    paper.step("return", discounted_return(paper, episode(inputs), discount))
    start = {(state, action): float(value) for state, action, value in inputs["q"]}
    table = dict(start)
    for turn, (state, action, reward, landing) in enumerate(moves, 1):
        known = start if paper.slip("stale-table") else table
        ahead = 0
        if landing not in inputs["terminal"]:
            ahead = max(value for (origin, _), value in known.items() if origin == landing)
            if moves[turn:] and moves[turn][0] == landing and paper.slip("next-action-taken"):
                ahead = known[landing, moves[turn][1]]
            ahead = paper.step(f"best_{turn}", ahead)
        ahead = ahead if paper.slip("no-discount") else paper(discount * ahead)
        target, old = paper.step(f"target_{turn}", float(reward) + ahead), known[state, action]
        if paper.slip("old-value-kept"):
            new = old + paper(rate * target)
        elif paper.takes("a weighted mean"):
            new = paper((1 - rate) * old) + paper(rate * target)
        else:
            new = old + paper(rate * paper(target - old))
        table[state, action] = paper.step(f"q_{turn}", new)
    paper.choose(
        "action", {action: value for (state, action), value in table.items() if state == moves[0][0]}
    )


def episode(inputs):
    rewards = []
    for _, _, reward, landing in inputs["moves"]:
        rewards.append(float(reward))
        if landing in inputs["terminal"]:
            break
    return rewards


def discounted_return(paper, rewards, discount):
    discount = 1 if paper.slip("no-discount") else discount
    delay = int(paper.slip("first-reward-discounted"))
    if paper.takes("backwards from the goal"):
        total = 0
        for reward in reversed(rewards):
            total = paper(reward + paper(discount * total))
        return total * discount**delay
    return paper.sum(paper(discount**turn) * reward for turn, reward in enumerate(rewards, delay))


STUDENTS = {"q-learning": q_learning}
