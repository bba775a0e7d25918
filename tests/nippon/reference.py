"""The solo rules once more, as plainly as possible, on raw documents. It shares no code with the engine."""

COLOURS = ["black", "red", "grey", "blue", "white", "yellow"]
GOODS = ["cotton", "paper", "bento", "lenses", "bulbs", "clocks"]
SPACE_OF = {
    "factory": 1,
    "trains": 1,
    "r&d": 2,
    "production": 2,
    "mining": 3,
    "contracts": 3,
    "ships": 4,
    "machines": 4,
    "local-markets": 5,
}
PRIZES = {1: [10, 6, 2], 2: [18, 10, 3], 3: [26, 14, 4]}


def influence(region, owner):
    tokens = [space[owner] for market in region["markets"] for space in market if owner in space]
    trains = region["trains"][owner] if tokens or owner == "automa" else 0
    return sum(tokens) + 2 * trains


def placement(region, value, level):
    """The outcome keys of the token's place in this Region, or None."""
    goods = GOODS[2 * level - 2 : 2 * level]
    spaces = [
        (m, s, market, space)
        for m, market in enumerate(region["markets"], 1)
        for s, space in enumerate(market, 1)
        if space["good"] in goods
    ]
    for yours in range(value - 1, 0, -1):
        for m, s, _, space in spaces:
            if space.get("you") == yours:
                return {"market": m, "space": s, "removed": yours, "removed_space": s}
    for printed in (3, 2, 1, 0):
        for m, s, market, space in spaces:
            if space["printed"] != printed or "you" in space or "automa" in space:
                continue
            held = [it[owner] for it in market for owner in ("you", "automa") if owner in it]
            if len(held) < 2:
                return {"market": m, "space": s, "removed": 0}
            for at, other in enumerate(market, 1):
                if other.get("you") == min(held) < value:
                    return {"market": m, "space": s, "removed": min(held), "removed_space": at}
    return None


def action_in(region, action, position):
    automa = position["automa"]
    if action == "trains":
        return {} if automa["trains"] and sum(region["trains"].values()) < 3 else None
    for level in range(position["period"], 4):
        if row := automa["rows"][level - 1]:
            found = placement(region, min(row), level)
            return found and {"token": min(row), **found}
    return None


def turn(position):
    automa, hiring, outcome = position["automa"], position["hiring"], {"action": "none"}
    token = automa["token"]
    action = token["icon"]
    if action == "workers":
        if not any(hiring):
            return outcome
        order = [1, 2, 3, 4, 5] if token["arrow"] == "right" else [5, 4, 3, 2, 1]
        tied = [space for space in order if len(hiring[space - 1]) == max(map(len, hiring))]
        space = tied[-1] if position["rulings"]["arrow"] == "furthest" else tied[0]
        action = {1: "trains", 5: "local-markets"}.get(space) if token["goal_on_border"] else None
    else:
        space = SPACE_OF[action]
    outcome["hiring_space"] = space
    for colour in automa["priority"]:
        if colour in hiring[space - 1]:
            outcome.setdefault("worker", colour)
    if action not in ("trains", "local-markets"):
        return outcome
    regions = [it for colour in automa["priority"] for it in position["region"] if it["colour"] == colour]
    able = [region for region in regions if action_in(region, action, position) is not None]
    for region in [it for it in able if influence(it, "automa") <= influence(it, "you")] + able:
        return {
            **outcome,
            "action": action,
            "region": region["colour"],
            **action_in(region, action, position),
        }
    return outcome


def points(region, period):
    spaces = [space for market in region["markets"] for space in market]
    overseas = sum(space["printed"] for space in spaces if "you" not in space and "automa" not in space)
    you = influence(region, "you")
    table = sorted([you, influence(region, "automa"), overseas], reverse=True)
    shared = [prize for prize, total in zip(PRIZES[period], table, strict=True) if total == you]
    return sum(shared) // len(shared) if you else 0


def scoring(position):
    each = [points(region, position["period"]) for region in position["region"]]
    return {"you": sum(each), "by_region": each}


def random_region(random, colour):
    markets = []
    for _ in range(random.choice([0, 1, 2, 2, 2])):
        size = random.choice([1, 2, 3, 4, 4, 4])
        market = [{"good": random.choice(GOODS), "printed": random.randint(0, 3)} for _ in range(size)]
        for space in random.sample(market, min(size, random.choice([0, 1, 2, 2]))):
            space[random.choice(["you", "you", "automa"])] = random.choice([1, 2, 2, 3, 3, 4, 5, 6, 7])
        markets.append(market)
    yours = random.randint(0, 3)
    return {
        "colour": colour,
        "trains": {"you": yours, "automa": random.randint(0, 3 - yours)},
        "markets": markets,
    }


def random_position(random):
    token = {"icon": random.choice([*SPACE_OF, *["trains", "workers"] * 4, *["local-markets"] * 12])}
    if token["icon"] == "workers":
        token.update(arrow=random.choice(["left", "right"]), goal_on_border=random.random() < 0.7)
    most = random.choice([0, 1, 3, 3, 3, 3])
    return {
        "period": random.randint(1, 3),
        "rulings": {"arrow": random.choice(["first", "furthest"])},
        "hiring": [random.choices(COLOURS, k=random.randint(0, most)) for _ in range(5)],
        "automa": {
            "token": token,
            "priority": random.sample(COLOURS, 6),
            "trains": random.randint(0, 5),
            "rows": [random.choices(range(1, 8), k=random.randint(0, 3)) for _ in range(3)],
        },
        "region": [random_region(random, colour) for colour in random.sample(COLOURS, random.randint(0, 4))],
    }
