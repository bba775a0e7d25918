"""The size of the engine's WebAssembly memory, as taps go on."""

from tests.bench.rig import Row, random_taps
from tests.browser.support import engine_of

SHOW_MEMORY = b"""WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(limits) { super(limits); if (!limits.shared) self.heap = this; }
};"""


def show_memory(server):
    def expose(answer):
        answer.body = SHOW_MEMORY + answer.body

    server.faults["*/emptychair/worker.*"] = expose


def memory(page, what, seed):
    def megabytes():
        return engine_of(page).evaluate("heap.buffer.byteLength") / 1e6

    sizes = [megabytes()]
    for half in range(2):
        random_taps(page, 500, seed + half, timed=False)
        sizes.append(megabytes())
    return Row(what, " / ".join(f"{size:.0f}" for size in sizes) + " MB", "", "48 MB", max(sizes) <= 48)
