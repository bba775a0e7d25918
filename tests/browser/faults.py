"""Ways for a host or a connection to go wrong, for `Server.faults`."""

import threading


def wrong_type(answer):
    answer.headers["Content-Type"] = "application/octet-stream"


def missing(answer):
    answer.status, answer.body = 404, b"Not found"


def cut_off(answer):
    answer.body = answer.body[: len(answer.body) // 2]


def connection_lost(answer):
    answer.share = 0.5


def policy(text):
    return lambda answer: answer.headers.update({"Content-Security-Policy": text})


def held_halfway(server):
    """Stalls the wasm. Setting the event that it gives drops the connection."""
    gate = threading.Event()
    server.faults["*.wasm"] = lambda answer: vars(answer).update(share=0.5, gate=gate)
    return gate
