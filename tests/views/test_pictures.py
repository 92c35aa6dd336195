import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence

import boopnotation as boop
from tests.reader import HOSTILE, pieces
from tests.support import SHORT_GAME, one_game, random_game, run

GAME = one_game(SHORT_GAME)
ORANGE = (255, 179, 71)


def picture(game, to, ply=None):
    file = io.BytesIO()
    boop.convert(game, file, to, ply=ply)
    return Image.open(file)


def words(svg):
    texts = (text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))
    return [text for text in texts if len(text) > 1]


def is_orange(image, x, y):
    """At a point of the picture's own 700 by 850."""
    found = image.convert("RGB").getpixel([round(at * image.width / 700) for at in (x, y)])
    return max(abs(one - other) for one, other in zip(found, ORANGE, strict=True)) < 12


def test_a_picture_is_well_formed_and_shows_the_ply_asked_for():
    game = GAME.with_tags(Orange=f"{HOSTILE}\x1b")
    root = ElementTree.fromstring(boop.dumps(game, "svg", ply=7))
    assert root.find("{*}title").text.startswith(HOSTILE)
    drawn = [use.get("href") for use in root.findall("{*}use") if use.get("x")]
    assert sorted(drawn) == sorted(f"#{c}-{p}" for c, p in pieces(game.position_at(7)).values())


@pytest.mark.parametrize(
    ("record", "said"),
    [
        ("c3", ["After 1. c3 · Gray to move", "Orange", "Gray"]),
        (SHORT_GAME, ["After 7. Cb6# · Orange wins", "Ana", "Bo"]),
        ('[Termination "time"] c3 0-1', ["After 1. c3 · Gray wins on time", "Orange", "Gray"]),
        ('[Orange "Cy"] [Termination "bye"] 1-0', ["Start · A bye", "Cy"]),
        ('[Orange "Cy"] [Gray "-"] 1-0', ["Start · A bye", "Cy"]),
        ('[Orange "Bye"] [Gray "Cy"] 0-1', ["Start · A bye", "Cy"]),
    ],
)
def test_what_a_picture_says(record, said):
    assert words(boop.dumps(one_game(record), "svg")) == said


def test_a_terminal_has_nobody_to_move_after_a_resignation():
    assert "to move" not in boop.replay(one_game('[Termination "resignation"] c3 1-0'), "end")


def test_a_terminal_hides_our_commands_in_variations():
    assert "Instead: (1. d4 1... a1)" in boop.replay(one_game("c3 (d4 {[%own eval]} a1)"), 1)


def test_games_and_positions_draw_in_a_notebook():
    assert GAME._repr_svg_() == boop.dumps(GAME, "svg")
    assert words(GAME.position_at(1)._repr_svg_()) == ["Gray to move", "Orange", "Gray"]


@pytest.mark.parametrize("name", ["Ana", "Łucja", "Дима"])
def test_a_png_has_its_pieces_and_brings_its_font(name, monkeypatch):
    from boopnotation.views import bitmaps

    render = bitmaps.svg_to_bytes
    without = {"skip_system_fonts": True}
    monkeypatch.setattr(bitmaps, "svg_to_bytes", lambda svg, **how: render(svg, **how | without))
    image, boxes = (
        picture(GAME.with_tags(Orange=own), "png", 1) for own in (name, "\ue000" * len(name))
    )
    assert is_orange(image, 410, 508) and not is_orange(image, 310, 508)
    assert ImageChops.difference(image.convert("RGB"), boxes.convert("RGB")).getbbox()[1] > 850


def test_a_gif_shows_a_boop_in_motion():
    frames = [one.convert("RGB") for one in ImageSequence.Iterator(picture(GAME, "gif", "1-2"))]
    tops = [next(y for y in range(470, 670) if is_orange(frame, 410, y)) for frame in frames]
    assert tops == sorted(tops) and len(set(tops)) == 5 and tops[-1] - tops[0] in range(98, 103)


def test_a_gif_of_sixty_moves_fits_a_chat():
    game = random_game(1)
    gif = picture(game, "gif")
    assert len(game.plies) == 60 and gif.n_frames > 120 and len(gif.fp.getvalue()) < 2_000_000


@pytest.mark.parametrize(
    ("games", "to", "ply", "cause"),
    [
        ([GAME] * 2, "svg", None, "--game"),
        ([GAME] * 2, "gif", None, "--game"),
        (GAME, "png", "1-2", "Only a gif"),
        (GAME, "gif", "5-2", "backwards"),
        (GAME, "gif", "5-14", "0 to 13"),
    ],
)
def test_what_is_no_picture(games, to, ply, cause):
    with pytest.raises(boop.UsageError, match=cause):
        picture(games, to, ply)


def test_the_command_takes_a_stretch(record):
    assert run("convert", record, "--ply", "1-2", "-o", "a.gif", cwd=record.parent).returncode == 0
    assert Image.open(record.parent / "a.gif").n_frames == 6
