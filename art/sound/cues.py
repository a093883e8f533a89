"""The sounds that play once. Good news rises through C major; bad news falls."""

from art.sound.dsp import Wave
from art.sound.synth import (
    HOLLOW,
    RATE,
    REEDY,
    ROUND,
    after,
    bell,
    clock,
    drip,
    glide,
    held,
    horn,
    in_a_room,
    layered,
    noise,
    run,
    scattered,
    splash,
    struck,
    thump,
    tone,
    whoosh,
    wobbled,
    wood,
)


def cues() -> dict[str, Wave]:
    return {**_driving(), **_items_used(), **_items_hitting(), **_race(), **_interface()}


def _driving() -> dict[str, Wave]:
    return {
        "hop": struck(tone(glide(0.14, 230, 400, 520), ROUND), 0.006),
        "land": layered(thump(0.2, 170, 70), 0.45 * struck(noise(0.1, 250, 1400))),
        # Each tier is higher, longer and on a different instrument, so no pitch memory is needed.
        "tier_1": run(wood, "G5 C6", 0.055, 0.22),
        "tier_2": run(bell, "C6 E6 G6", 0.05, 0.32),
        "tier_3": layered(
            run(bell, "E6 G6 C7 E7", 0.045, 0.42),
            0.5 * struck(tone(wobbled(glide(0.55, 1047), 14, 0.02), HOLLOW), 0.1),
        ),
        "boost": _blast(0.75, 150, 420),
        "pad": layered(0.8 * _blast(0.55, 220, 660), 0.6 * run(drip, "C5 G5 C6 G6", 0.045, 0.12)),
        "trick": layered(
            0.6 * struck(whoosh(0.3, 700, 2800, 1200), 0.1), run(bell, "G5 D6 . G6", 0.05, 0.28)
        ),
        "slipstream": layered(
            struck(whoosh(0.8, 500, 1800, 2600), 0.2), 0.25 * struck(tone(glide(0.7, 520, 1050)), 0.2)
        ),
        "wall": layered(thump(0.24, 190, 62), 0.7 * wood(215, 0.14), 0.7 * struck(noise(0.13, 300, 2200))),
        "shove": layered(struck(tone(wobbled(glide(0.22, 290, 170), 32, 0.1), ROUND)), 0.4 * wood(410, 0.06)),
        "rescue": layered(
            0.6 * held(tone(wobbled(glide(0.6, 400, 560, 1050), 9, 0.025), ROUND), 0.03, 0.15),
            after(0.55, run(bell, "G5 C6", 0.1, 0.35)),
        ),
    }


def _items_used() -> dict[str, Wave]:
    return {
        "box": layered(
            0.6 * struck(noise(0.07, 1200, 5000)), drip(420, 0.08), 0.6 * run(bell, ". A5 D6 A6", 0.03, 0.2)
        ),
        "roulette": run(wood, "C5", 0.0, 0.07),
        "item_ready": run(bell, "C6 G6", 0.07, 0.35),
        "use_turbo": layered(_blast(0.9, 130, 520), 0.7 * thump(0.12, 320, 110)),
        "use_triple_turbo": layered(_blast(0.85, 165, 660), 0.7 * run(wood, "C5 E5 G5", 0.05, 0.12)),
        "use_puddle": layered(run(drip, "G4 D4", 0.09, 0.15), 0.4 * after(0.08, splash(0.22))),
        "use_marble": layered(run(bell, "A6 . . A6 . A6 A6", 0.035, 0.07), 0.8 * thump(0.1, 520, 220)),
        "use_dart": layered(
            struck(whoosh(0.4, 1200, 3600, 2400), 0.02),
            0.8 * struck(tone(wobbled(glide(0.4, 500, 1300, 1500), 24, 0.04))),
        ),
        "use_paint_bomb": layered(
            thump(0.16, 140, 260), 0.35 * after(0.06, held(tone(glide(0.8, 900, 1500, 1350, 800)), 0.1, 0.4))
        ),
        "use_bubble": layered(
            struck(tone(wobbled(glide(0.5, 260, 780), 13, 0.09)), 0.1),
            0.6 * run(drip, ". C5 E5 G5 C6", 0.07, 0.12),
        ),
        "use_roller": layered(
            0.8 * _blast(0.7, 90, 240),
            0.6 * run(horn, "C4 G4", 0.12, 0.14),
            after(0.24, 0.6 * run(horn, "C5", 0.0, 0.4)),
        ),
        "use_tin": layered(
            thump(0.1, 420, 160),
            0.7 * after(0.05, _clank(330, 0.3)),
            0.4 * after(0.16, struck(_pulsed(noise(0.9, 160, 900), 13), 0.05)),
            0.55 * after(0.14, run(drip, "C4 E4 G4 C5 E5 G5", 0.09, 0.12)),
        ),
        "use_sponge": layered(
            _squeak(0.12, 700, 1200),
            0.6 * after(0.1, struck(whoosh(0.6, 600, 1800, 3200), 0.12)),
            0.5 * after(0.12, struck(scattered(drip, 12, 0.5, 900, 2400, 0.05))),
        ),
        "use_rainbow": in_a_room(
            layered(
                run(bell, "C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7", 0.04, 0.4),
                0.2 * after(0.3, run(_shimmer, "C5 E5 G5 D6", 0.0, 1.1)),
            )
        ),
        "use_sprinkler": layered(
            0.8 * thump(0.12, 200, 380),
            0.6 * after(0.48, wood(520, 0.08)),
            0.7 * after(0.55, held(_pulsed(noise(0.9, 2400, 7000), 9), 0.01, 0.5)),
        ),
        "use_pogo": layered(
            0.6 * run(wood, "C4 D4 E4", 0.025, 0.05),
            after(0.07, struck(tone(wobbled(glide(0.7, 110, 420, 760, 900), 21, 0.16), REEDY), 0.006)),
            0.4 * after(0.15, held(tone(glide(0.55, 700, 2100)), 0.1, 0.3)),
        ),
        "use_ball": layered(
            thump(0.14, 130, 280),
            0.5 * struck(whoosh(0.3, 900, 2200), 0.02),
            0.7 * after(0.02, struck(tone(wobbled(glide(0.32, 392, 523), 17, 0.07), HOLLOW))),
        ),
        "use_cloud": layered(
            struck(whoosh(0.55, 350, 1300, 2400), 0.12),
            0.8 * after(0.4, struck(_pulsed(noise(0.8, 70, 420), 7), 0.04)),
            0.45 * after(0.55, run(drip, "G5 C6 E6 C6 G6", 0.08, 0.07)),
        ),
    }


def _items_hitting() -> dict[str, Wave]:
    skid = struck(tone(wobbled(glide(0.75, 1100, 620), 7, 0.2), ROUND), 0.03)
    twang = struck(tone(wobbled(glide(0.45, 240, 200), 26, 0.14), REEDY))
    squeak = struck(tone(glide(0.3, 900, 1400, 600), HOLLOW), 0.02)
    return {
        "hit_puddle": layered(splash(0.35), 0.6 * after(0.05, skid)),
        "hit_marble": layered(wood(620, 0.14), thump(0.2, 240, 90), _dizzy()),
        "hit_dart": layered(0.8 * struck(noise(0.04, 900, 4000)), twang, _dizzy()),
        "hit_paint_bomb": layered(splash(0.5), 0.7 * run(drip, "E4 C4 A3", 0.08, 0.14), _dizzy()),
        "hit_roller": layered(thump(0.3, 150, 55), 0.6 * after(0.05, squeak), _dizzy()),
        "hit_tin": layered(
            _clank(250, 0.5), 0.8 * thump(0.2, 200, 80), 0.5 * after(0.05, splash(0.4)), _dizzy()
        ),
        "hit_sponge": layered(
            thump(0.22, 190, 90),
            0.7 * struck(whoosh(0.35, 1500, 700, 350), 0.02),
            0.5 * after(0.1, _squeak(0.2, 1000, 520)),
            0.5 * after(0.2, run(drip, "G5 E5 C5 G4", 0.07, 0.1)),
        ),
        "hit_sprinkler": layered(
            0.8 * struck(_pulsed(noise(0.4, 1500, 6000), 22), 0.006),
            0.6 * splash(0.3),
            0.7 * after(0.08, run(drip, "E5 C5 A4", 0.08, 0.12)),
        ),
        "hit_pogo": layered(
            thump(0.26, 140, 50),
            0.7 * struck(tone(wobbled(glide(0.5, 520, 260, 130), 19, 0.18), REEDY)),
            _dizzy(),
        ),
        "hit_ball": layered(
            struck(tone(glide(0.24, 330, 190, 170), HOLLOW)),
            0.8 * struck(noise(0.05, 700, 3600)),
            0.4 * after(0.02, run(bell, "A4", 0.0, 0.3)),
            _dizzy(),
        ),
        "hit_cloud": layered(
            0.7 * struck(noise(0.09, 1500, 7000)),
            0.7 * after(0.04, struck(noise(0.6, 80, 380), 0.03)),
            0.8 * struck(scattered(drip, 30, 0.55, 800, 2600, 0.035), 0.03),
        ),
        "hit_ram": layered(
            1.3 * thump(0.3, 240, 46),
            struck(noise(0.07, 400, 5000)),
            0.6 * _clank(175, 0.32),
            0.4 * after(0.07, run(horn, "F#4 G4", 0.0, 0.2)),
            _dizzy(),
        ),
        "block": layered(
            drip(700, 0.06),
            0.5 * struck(noise(0.03, 1500, 6000)),
            0.4 * after(0.03, run(bell, "G5 D6 G6", 0.0, 0.45)),
        ),
        "burst": layered(
            thump(0.45, 160, 48), 0.7 * struck(whoosh(0.5, 1800, 500, 200)), 0.6 * after(0.06, splash(0.6))
        ),
        "hazard_gone": layered(drip(480, 0.07), 0.4 * struck(noise(0.1, 700, 2600))),
        "scored": run(wood, "E6 C6 G6", 0.07, 0.2),
        # Between B and C, and so in no tune's key: it stands out from all of them.
        "threat": held(tone(glide(0.06, 1010, 960), HOLLOW), 0.004, 0.02),
    }


def _race() -> dict[str, Wave]:
    return {
        "count": in_a_room(layered(run(horn, "G4", 0.0, 0.24), 0.6 * run(bell, "G5", 0.0, 0.3))),
        "go": in_a_room(layered(run(horn, "C5 E5 G5", 0.0, 0.7), 1.5 * run(bell, "C6", 0.0, 0.8))),
        "lap": in_a_room(run(bell, "G5 C6 E6 G6", 0.08, 0.42)),
        "final_lap": in_a_room(
            layered(
                _fanfare("G4 G4 G4 C5 . . A4 A4 A4", 0.085),
                after(0.765, _last_chord("D4 F#4 A4 D5", 0.5)),
            )
        ),
        "win": in_a_room(
            layered(
                _fanfare("G4 C5 E5 G5 . E5 Ab5 . Eb5 Bb5 . F5", 0.115),
                0.4 * run(horn, "C4 . E4 . C4 . Ab3 . C4 Bb3 . D4", 0.115, 0.2),
                after(1.38, _last_chord("C4 G4 E5 C6", 1.0)),
                0.4 * after(1.5, run(bell, "C6 E6 G6 C7 G6 C7 E7", 0.07, 0.4)),
            )
        ),
        "finish": in_a_room(
            layered(_fanfare("E5 . C5 D5 . B4", 0.13), after(0.78, _last_chord("C4 E4 G4 C5", 0.8)))
        ),
        "beaten": in_a_room(
            layered(run(wood, "G4 . E4 F4 . D4", 0.14, 0.3), 0.4 * after(0.85, run(horn, "G3 C4", 0.0, 0.6)))
        ),
    }


def _interface() -> dict[str, Wave]:
    return {
        "recording": layered(0.5 * struck(noise(0.02, 800, 3000)), run(drip, ". A5 . A5", 0.06, 0.1)),
        "recorded": run(bell, "C5 G5 E6 . C6", 0.07, 0.4),
        "menu_move": run(wood, "G5", 0.0, 0.08),
        "menu_choose": layered(run(wood, "C5 G5", 0.05, 0.14), 0.6 * after(0.1, run(bell, "C6", 0.0, 0.25))),
    }


def _blast(seconds: float, low: float, high: float) -> Wave:
    """A rush of air, with a motor winding up inside it."""
    air = struck(whoosh(seconds, 400, 2000, 1200, 700), 0.05)
    motor = struck(tone(wobbled(glide(seconds, low, high * 0.8, high), 30, 0.03), REEDY), 0.03)
    return layered(air, 0.5 * motor, 0.5 * thump(0.14, 150, 70))


def _clank(hertz: float, seconds: float) -> Wave:
    """A can's overtones are out of tune with each other."""
    rings = (level * bell(hertz * ratio, seconds) for ratio, level in ((1, 0.5), (1.47, 0.35), (2.63, 0.25)))
    return layered(*rings, 0.4 * struck(noise(0.03, 1500, 6000)))


def _squeak(seconds: float, first: float, last: float) -> Wave:
    return held(tone(wobbled(glide(seconds, first, last), 45, 0.04), HOLLOW), 0.01, seconds / 2)


def _shimmer(hertz: float, seconds: float) -> Wave:
    return held(tone(wobbled(glide(seconds, hertz), 6, 0.006), ROUND), 0.2, 0.7 * seconds)


def _pulsed(wave: Wave, times_a_second: float) -> Wave:
    """Each pulse starts at once and dies away."""
    return wave * (1 - clock(len(wave) / RATE) * times_a_second % 1) ** 2


def _dizzy() -> Wave:
    """The spin that a hard hit ends in."""
    return 0.45 * after(0.12, struck(tone(wobbled(glide(0.65, 760, 300), 10, 0.13), ROUND), 0.06))


def _fanfare(pitches: str, gap_s: float) -> Wave:
    return layered(0.8 * run(horn, pitches, gap_s, gap_s * 1.1), 0.4 * run(bell, pitches, gap_s, 0.3))


def _last_chord(pitches: str, seconds: float) -> Wave:
    return layered(
        0.4 * run(horn, pitches, 0.0, seconds),
        0.5 * thump(0.25, 130, 65),
        0.12 * struck(noise(seconds, 4000, 9000)),
    )
