"""The examples in the manual work as printed."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from racer.files import install_folder
from racer.sim.jumps import jump_warnings
from racer.track.storage.track_file import load_track_file
from tests.support.racing import finished_session
from tests.support.tracks import oval

_MAIN = "import sys; from racer.cli import main; sys.exit(main())"
_EVENTS = "import pathlib, racer.replay.replay_file as f; print(f.load_replay(pathlib.Path('r')).film.events)"


def example(page, language):
    text = (install_folder() / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.fixture
def copy_of_the_game(tmp_path):
    """With every recipe's module saved where the manual says."""
    for name in ("racer", "models", "sounds"):
        shutil.copytree(
            install_folder() / name, tmp_path / name, ignore=shutil.ignore_patterns("*.so", "music")
        )
    for name in ("tracks", "fonts", "config.prc"):
        (tmp_path / name).symlink_to(install_folder() / name)
    manual = (install_folder() / "docs" / "architecture.md").read_text(encoding="utf-8")
    for path, code in re.findall(r"Save this as `(.*?)`.\n\n```python\n(.*?)```", manual, re.DOTALL):
        (tmp_path / path).write_text(re.sub(r"odds=\(.*\)", "odds=(10**6,) * 4", code))
    return tmp_path


def add_to_table(table, importing, after, row):
    text = table.read_text()
    assert text.count(after) == 1
    table.write_text(text.replace("\nfrom ", f"\n{importing}\nfrom ", 1).replace(after, f"{after} {row},"))


def command_in(folder, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", _MAIN, *arguments], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_recipes_for_an_item_and_a_mode(copy_of_the_game):
    game, sim = copy_of_the_game, copy_of_the_game / "racer" / "sim"
    add_to_table(
        sim / "items" / "__init__.py", "from racer.sim.items import splat", "roller.ITEM,", "splat.ITEM"
    )
    importing = "from racer.sim.modes.front_runner import FrontRunner"
    add_to_table(sim / "modes" / "__init__.py", importing, "TimeTrial(),", "FrontRunner()")
    for asset in ("models/items/{}.glb", "models/icons/{}.png", "sounds/effects/use_{}.ogg"):
        shutil.copy(game / asset.format("turbo"), game / asset.format("splat"))

    race = ["marigold-harbour", "--mode", "front-runner", "--karts", "6", "--laps", "1"]
    report = json.loads(command_in(game, "sim", *race, "--sync-test", "12", "--json", "--save-replay", "r"))
    scores = [kart["score"] for kart in sorted(report["karts"], key=lambda kart: kart["place"])]
    assert scores == sorted(scores, reverse=True) and 35 < sum(scores) < report["race_seconds"]
    assert report["sync"]["exact"] == report["sync"]["rewinds"] > 35
    assert "every checksum matches" in command_in(game, "replay", "r", "--verify")
    assert "item='splat'" in subprocess.check_output([sys.executable, "-c", _EVENTS], cwd=game, text=True)
    command_in(
        game, "shot", *race, "--at", "55", "--size", "320x180", "--quality", "low", "--out", "results.png"
    )


def test_the_fifth_personality_races():
    module = {}
    exec(example("ai.md", "python"), module)
    session = finished_session(oval(), karts=4, laps=2, skill=0.8, personality=module["PERSONALITY"])
    assert session.state.all_finished
    assert sum(kart.tally.slipstreams for kart in session.state.karts) > 0


def test_the_example_track_is_sound(tmp_path):
    (tmp_path / "track.toml").write_text(example("tracks.md", "toml"))
    track = load_track_file(tmp_path / "track.toml")
    (kart,) = finished_session(track, karts=1, laps=1, skill=0.8).state.karts
    assert (track.warnings, jump_warnings(track)) == ((), [])
    assert kart.finish_time and not kart.tally.rescues


def test_every_link_leads_somewhere():
    for page in [*install_folder().glob("*.md"), *(install_folder() / "docs").glob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]
                assert anchor in anchors, page.name


def test_the_contents_list_every_page():
    docs = install_folder() / "docs"
    listed = set(re.findall(r"\]\(([\w-]+\.md)\)", (docs / "README.md").read_text(encoding="utf-8")))
    assert listed == {page.name for page in docs.glob("*.md")} - {"README.md"}
