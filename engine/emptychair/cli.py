"""The `emptychair` command."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from emptychair import api, fences
from emptychair.core.errors import InputError, MismatchError
from emptychair.core.formats import MAX_DOCUMENT
from emptychair.core.markup import Markup, tag
from emptychair.core.wording import WordedQuestion, WordedStep
from emptychair.core.words import counted, sentence

MAX_MARKDOWN = 5_000_000


def _read(path: Path, limit: int = MAX_DOCUMENT) -> str:
    try:
        with open(0 if str(path) == "-" else path, encoding="utf-8-sig", closefd=str(path) != "-") as file:
            text = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError("This file is not UTF-8 text. Save it again with the UTF-8 encoding.") from None
    if len(text) > limit:
        raise InputError(f"This file has more than {limit:,} characters, which is the limit.")
    return text


def _complain(path: Path, error: InputError, fence_line: int = 0) -> int:
    line = fence_line + (error.line or 0)
    print(f"{path}:{line}: {error}" if line else f"{path}: {error}", file=sys.stderr)
    return 1 if isinstance(error, MismatchError) else 2


def _print_steps(steps: Sequence[WordedStep], done: int) -> None:
    for number, step in enumerate(steps[done:], done + 1):
        cited = "; ".join(f"{'our ruling' if rule.is_ruling else 'rule'} {rule.id}" for rule in step.rules)
        losers = [f"Why not {loser.what}? {sentence(loser.why)}" for loser in step.passed[:3]]
        print(
            f"{number}. {step.text}", *filter(None, [step.why, *losers, cited and f"({cited})"]), sep="\n   "
        )


def _ask(question: WordedQuestion) -> str | None:
    """The player's answer, or None when nobody is there to give one."""
    print(f"\n{question.text}")
    numbered = {} if question.span else {str(at): option for at, option in enumerate(question.options, 1)}
    for number, option in numbered.items():
        print(f"  {number}) {option.label}")
    span = question.span or range(1, len(numbered) + 1)
    while sys.stdin.isatty():
        try:
            typed = input(f"Enter a number from {span[0]} to {span[-1]}: ").strip()
        except EOFError:
            break
        if typed in numbered:
            return numbered[typed].id
        if question.span and typed.isdecimal() and len(typed) < 10 and int(typed) in question.span:
            return typed
    print(f'Run this at a terminal to answer, or put the answer to "{question.key}" in [answers].')
    return None


def _resolve(options: argparse.Namespace) -> int:
    text = _read(options.file)
    example = api.read(text)
    if options.json:
        print(json.dumps(example.solve(), indent=2))
        return 0
    case, done = example.case, 0
    result = api.located(text, case.run)
    if case.title:
        print(case.title, end="\n\n")
    while True:
        _print_steps(result.steps, done)
        if result.question is None or (answer := _ask(result.question)) is None:
            return 0
        case, done = case._replace(answers={**case.answers, result.question.key: answer}), len(result.steps)
        result = api.located(text, case.run)


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(file for file in path.rglob("*") if file.suffix.lower() in (".toml", ".md"))
        else:
            yield path


def _examples(path: Path) -> list[tuple[int, str]]:
    """Each example's text, after the line of its fence."""
    if path.suffix.lower() not in (".md", ".markdown"):
        return [(0, _read(path))]
    return [
        (fence.line, fence.text)
        for fence in fences.find(_read(path, MAX_MARKDOWN))
        if fence.name == "emptychair"
    ]


def _check(options: argparse.Namespace) -> int:
    faults, compared, total = [], 0, 0
    for path in _files(options.paths):
        try:
            examples = _examples(path)
        except InputError as error:
            faults.append(_complain(path, error))
            continue
        for line, text in examples:
            total += 1
            try:
                example = api.read(text)
                example.steps()
                example.check()
                compared += example.case.expect is not None
            except InputError as error:
                faults.append(_complain(path, error, line))
    print(f"{counted(total, 'example')}: {compared} as expected, {counted(len(faults), 'fault')}.")
    return max(faults, default=0)


def _render(options: argparse.Namespace) -> int:
    example = api.read(_read(options.file))
    output: Path | None = options.output
    if (options.format or (output.suffix[1:].lower() if output else "")) == "svg":
        text = example.svg()
    else:
        head = (
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", example.case.title or example.case.game.title),
            tag("style", Markup(api.stylesheet())),
        )
        root = options.site.rstrip("/") + "/" if options.site else ""
        body = tag(
            "body",
            tag("main", Markup(example.html(root))),
            cls="ec-still" if root else "ec-still ec-unlinked",
        )
        text = "<!doctype html>" + tag("html", tag("head", head), body, lang="en")
    if output is None:
        sys.stdout.buffer.write(text.encode() + b"\n")
        return 0
    try:
        if output.exists() and options.file.exists() and output.samefile(options.file):
            raise InputError("This is the example itself. Give the output another name.")
        output.write_text(text + "\n", "utf-8")
    except (OSError, InputError) as error:
        return _complain(output, InputError(f"{error.strerror}.") if isinstance(error, OSError) else error)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="emptychair", description="Resolve the bot's turn in a solo board game."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    resolve = commands.add_parser("resolve", help="print the steps of a turn, with their reasons")
    resolve.add_argument("--json", action="store_true", help="ask nothing and print every outcome")
    resolve.set_defaults(run=_resolve)
    check = commands.add_parser("check", help="compare [expect] in TOML files and Markdown fences")
    check.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="files, or folders to search")
    check.set_defaults(run=_check)
    render = commands.add_parser("render", help="write the answered example as HTML or SVG")
    render.add_argument("-o", "--output", type=Path, help="a file to write (default: standard output)")
    render.add_argument("--format", choices=("html", "svg"), help="default: the output's ending, else html")
    render.add_argument("--site", metavar="URL", help="an Empty Chair site for the citations to link to")
    render.set_defaults(run=_render)
    for command in (resolve, render):
        command.add_argument(
            "file", type=Path, metavar="FILE", help="an example in TOML, or - for standard input"
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options)
    except InputError as error:
        return _complain(options.file, error)
    except KeyboardInterrupt:
        return 130
    return status
