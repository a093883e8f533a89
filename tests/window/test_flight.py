from tests.support.window import running_game


def is_letterboxed(picture):
    return all(len({picture.getpixel((x, y)) for x in range(0, 200, 10)}) == 1 for y in (4, 355))


def test_one_press_skips_the_flight(display):
    with running_game(display, flights=True) as game:
        assert game.shows("title")
        game.enter("race")
        game.press("Return", "Return")
        assert game.logs("Flight")
        game.wait_until(is_letterboxed)
        game.press("space")
        assert game.logs("Flight skipped")
        game.wait_until(lambda picture: not is_letterboxed(picture))
