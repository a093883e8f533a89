"""What a place or a page was given goes with it, so that an evening's play does not pile it up."""

import gc
import weakref

from panda3d.core import NodePath, RenderAttrib, RenderState

from racer.sim.arena_pieces.table import pieces_in
from racer.track import library
from racer.track.arena.arena import Arena
from racer.track.arena.arena_files import arena_files
from racer.track.arena.ways import ways_through
from racer.track.venue_cache import forget_venue, venue_cache
from racer.ui.before_race.track_pictures import add_plan, add_view
from racer.view.hud.battle.floor_pictures import relief_picture
from tests.support.tracks import oval


def test_a_venue_cache_keeps_the_latest_places_until_they_are_forgotten():
    asked = []

    @venue_cache(venues=2)
    def measured(venue, detail):
        asked.append((venue, detail))
        return venue * detail

    questions = [("a", 1), ("b", 1), ("a", 2), ("a", 1), ("c", 1), ("a", 1), ("b", 1)]
    assert [measured(*each) for each in questions] == ["a", "b", "aa", "a", "c", "a", "b"]
    assert asked == [("a", 1), ("b", 1), ("a", 2), ("c", 1), ("b", 1)]
    forget_venue("a")
    asked.clear()
    assert (measured("b", 1), measured("a", 1), asked) == ("b", "a", [("a", 1)])


def test_nothing_holds_an_arena_once_the_stage_has_moved_on(stage):
    arena = Arena(arena_files()[0].design())
    stage.arena_world_of(arena)
    for work_out in (ways_through, pieces_in, lambda it: relief_picture(it, 64)):
        assert work_out(arena) is work_out(arena)
    held = weakref.ref(arena)
    del arena
    stage.world_of(oval(60.0, 22.0))
    gc.collect()
    assert held() is None


def test_a_tracks_pictures_go_with_their_page():
    page, listing = NodePath("page"), library.listings()[0]
    add_view(page, listing, 1.0, (0.0, 0.0), mirror=False)
    add_plan(page, listing, 1.0, (0.0, 0.0), mirror=False)
    textures = list(page.find_all_textures())
    page.remove_node()
    for _ in range(4):  # each round frees what the last one let go of
        RenderState.garbage_collect()
        RenderAttrib.garbage_collect()
    assert [texture.get_ref_count() for texture in textures] == [1, 1]
