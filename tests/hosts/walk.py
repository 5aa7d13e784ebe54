"""What is done in every host, on the no-code page or an `App`: an exercise, then a chain."""

from acey_widgets import Game, lessons

_GIVE_FILE = """(text) => {
    const chooser = document.querySelector(".acey-drawer [type=file]");
    const files = new DataTransfer();
    files.items.add(new File([text], "game.txt"));
    chooser.files = files.files;
    chooser.dispatchEvent(new Event("change"));
}"""
_WHITE_CHECKERS = """() => [...document.querySelectorAll(".acey-checker[data-side=white]")]
    .filter((each) => each.getClientRects().length).map((each) => each.dataset.spot)"""


def walk(hand):
    hand.sees("[data-page=learn]")
    hand.watch_for_errors()
    solve_an_exercise(hand)
    play_a_chain(hand)
    assert hand.errors() == []


def from_the_menu(hand, item):
    hand.press(".acey-menu-button")
    hand.press(".acey-items button", item)


def solve_an_exercise(hand):
    hand.press("[data-page=learn]")
    hand.press("[data-pick=full]")
    hand.press("button[data-white=waiting]")
    hand.sees(".acey[data-status=solved] .acey-feedback", "Well done")
    from_the_menu(hand, "Progress")
    hand.sees(".acey-code", lessons.Progress.of(lessons.catalog()[:1]).code)
    hand.press(".acey-overlay-title button")


def play_a_chain(hand):
    """A 1-2, a named double and the roll after it."""
    hand.press("[data-page=friend]")
    hand.press(".acey-drawer summary", "Match and pace")
    hand.press(".acey-drawer details[open] [type=checkbox]")  # No quick pace: each step is ours.
    hand.press(".acey-drawer button", "Start the game")
    from_the_menu(hand, "Save")
    hand.sees(".acey-drawer", "Open a game")
    hand.run(_GIVE_FILE, Game(turn="white", dice=["1-2", "6-5"], seed=1).dumps())
    hand.sees(".acey[data-phase=roll][data-turn=white]")

    hand.press("[data-command=roll]")
    hand.sees(".acey[data-phase=move]")
    hand.move("waiting", 24)
    hand.drag("waiting", 23)
    hand.press('[data-double="6"]')
    hand.sees(".acey[data-phase=move]")
    for _ in range(4):
        hand.move("waiting", 19)
    hand.sees(".acey[data-phase=roll]")
    hand.press("[data-command=roll]")
    hand.sees(".acey[data-phase=move]")
    hand.move(19, 13)
    hand.move("waiting", 20)
    hand.press("[data-command=confirm]")
    hand.sees(".acey[data-phase=roll][data-turn=black]")
    on_points = sorted(int(spot) for spot in hand.run(_WHITE_CHECKERS) if spot.isdigit())
    assert on_points == [13, 19, 19, 19, 20, 23, 24]


def come_back(hand, url):
    """The page opens again with the exercise still solved."""
    hand.open(url)
    hand.press("[data-page=learn]")
    hand.sees(".acey-dots[aria-label^='1 of']")
