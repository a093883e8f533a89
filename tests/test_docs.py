"""The examples in the manual work as printed."""

import re

from racer.files import install_folder
from racer.sim.jumps import jump_warnings
from racer.track.storage.track_file import load_track_file
from tests.support.racing import finished_session
from tests.support.tracks import oval


def example(page, language):
    text = (install_folder() / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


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
    for page in [install_folder() / "README.md", *(install_folder() / "docs").glob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings], page.name
