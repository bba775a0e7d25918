"""Spoil one part of a JSON value."""

ODD = [
    None,
    True,
    0,
    1,
    2,
    7,
    -1,
    10**30,
    1.5,
    "",
    "x",
    "C5",
    "Express",
    "grey",
    "<b>",
    [],
    {},
    [[]],
    [0],
    {"a": 1},
]


def parts(value):
    yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from parts(part)


def mangled(value, rng, whole=None):
    whole = value if whole is None else whole
    if not value or not isinstance(value, dict | list) or (value is not whole and rng.random() < 0.15):
        # Another part of the same document is the likeliest to get past the first checks.
        return rng.choice(ODD if rng.random() < 0.5 else list(parts(whole)))
    copy = value.copy()
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = mangled(copy[key], rng, whole)
    return copy
