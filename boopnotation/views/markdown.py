"""Writing games as Markdown articles, with users' text escaped."""

import base64
import re
from collections.abc import Callable, Iterable, Iterator

from ..formats.writer import Writer
from .article import Article, Block, article_of
from .plain_text import harmless

_FORMS = {
    "heading": "# {}",
    "about": "*{}*",
    "moves": "**{}**",
    "variation": "> {}",
    "result": "*{}*",
}
_SIGN = re.compile(r"[\\`*_\[\]<>|~&#@$!{]|:(?=//|\w+:)|(?<=www)\.|^[-+=]")
_LIKE_A_LIST = re.compile(r"^([0-9]+)([.)])(?=[ \t]|$)")


def escaped(text: str) -> str:
    """Return a text on one line, with a backslash before whatever Markdown would act on."""
    line = re.sub(r"[\t\n]", " ", harmless(text)).strip()
    return _LIKE_A_LIST.sub(r"\1\\\2", _SIGN.sub(r"\\\g<0>", line))


def _inline(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _blocks(articles: Iterable[Article]) -> Iterator[Block]:
    answers: list[Block] = []
    for blocks, answer in articles:
        if answer is not None:
            title = f"Puzzle {len(answers) + 1}"
            answers.append(Block("words", f"{title}: {answer}"))
            yield Block("heading", title)
        yield from blocks
    if answers:
        yield from (Block("heading", "Answers"), *answers)


def _join(articles: Iterable[Article], place: Callable[[str], str] = _inline) -> Iterator[str]:
    """Yield the articles as Markdown. `place` stores a diagram's SVG, and returns its URL."""
    for count, (kind, text, svg) in enumerate(_blocks(articles)):
        words = escaped(text)
        paragraph = f"![{words}]({place(svg)})" if svg else _FORMS.get(kind, "{}").format(words)
        yield f"\n{paragraph}\n" if count else f"{paragraph}\n"


MARKDOWN = Writer(article_of, _join, join_with_diagrams=_join)
