"""A turn's answer: what to do, the reasons, and any question."""

from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from typing import Any

from emptychair.core.markup import Child, Markup, join, tag
from emptychair.core.rules import Rule
from emptychair.core.turn import FOR_ME
from emptychair.core.views.controls import button, number_form
from emptychair.core.wording import WordedPassed, WordedQuestion, WordedResult, WordedStep
from emptychair.core.words import sentence

ROOT: ContextVar[str] = ContextVar("root", default="")
"""The address of the site's root from the page being drawn, for citations."""

RUNNERS_UP = 3
SHOWN_OPTIONS = 8


def citation(rule: Rule, label: str = "") -> Markup:
    kind = "Our ruling" if rule.is_ruling else "Rule"
    text = label or f"{kind}: {sentence(rule.anchor.replace('-', ' '))}"
    return tag("a", text, href=ROOT.get() + rule.id, data_rule=rule.id, cls="ec-rule")


def why_not(passed: Iterable[WordedPassed]) -> Child:
    return [
        tag(
            "p",
            tag("b", f"Why not {loser.what}? "),
            sentence(loser.why),
            " ",
            citation(loser.rule),
            cls="ec-passed",
        )
        for loser in passed
    ]


def _leads(steps: Sequence[WordedStep]) -> Sequence[WordedStep]:
    return [step for step in steps if step.lead] or steps[-1:]


def to_do(steps: Sequence[WordedStep]) -> Child:
    return tag("ol", (tag("li", step.text) for step in _leads(steps)), cls="ec-do") if steps else None


def reasons(steps: Sequence[WordedStep], *, shown: bool, summary: str = "Why") -> Child:
    items = [
        tag(
            "li",
            tag("p", tag("b", step.text), " ", step.why),
            tag("p", map(citation, step.rules), cls="ec-rules") if step.rules else None,
            why_not(step.passed[:RUNNERS_UP]),
        )
        for step in steps
    ]
    return (
        tag("details", tag("summary", summary), tag("ol", items), cls="ec-why", open=shown) if steps else None
    )


def question(asked: WordedQuestion) -> Markup:
    options = [
        button(
            ("answer", asked.key, option.id),
            option.picture() if option.picture else None,
            tag("span", option.label),
            kind="option",
        )
        for option in asked.choices
    ]
    typed = None
    if asked.span and len(asked.options) < len(asked.span):
        typed = number_form(asked.text, ("answer", asked.key), asked.span)
    pictures = any(option.picture for option in asked.options)
    return tag(
        "div",
        tag("p", "A tie: your choice", cls="ec-eyebrow") if asked.kind == "tie" else None,
        tag("p", tag("b", asked.text), join(" ", citation(asked.rule)) if asked.rule else None),
        tag("div", options, cls="ec-grid" if pictures else "ec-row") if options else None,
        typed,
        [button(("answer", asked.key, it.id), it.label) for it in asked.options if it.id == FOR_ME.id],
        cls="ec-question",
        role="group",
        aria_label=asked.text,
    )


def headline(result: WordedResult[Any]) -> list[str]:
    """What to do, as plain sentences."""
    if result.question is None:
        return [step.text for step in _leads(result.steps)]
    asked = result.question
    shown = enumerate(asked.choices[:SHOWN_OPTIONS], 1)
    options = " ".join(f"({number}) {option.label}." for number, option in shown) + " …" * bool(
        asked.choices[SHOWN_OPTIONS:]
    )
    return [
        *(step.text for step in result.steps if step.lead),
        f"{asked.text} {options}".strip(),
    ]


def explained(steps: Iterable[WordedStep]) -> list[tuple[WordedStep, list[str]]]:
    """Each step with its reasons, as plain sentences."""
    return [
        (
            step,
            [
                *filter(None, [step.why]),
                *(f"Why not {it.what}? {sentence(it.why)}" for it in step.passed[:1]),
            ],
        )
        for step in steps
    ]
