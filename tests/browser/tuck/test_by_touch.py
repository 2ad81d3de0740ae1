"""Tulip Tuck under an impatient finger, at the usual speed and with motion on."""

from random import Random

from tests.browser.tuck_board import PHONE

MOST_TAPS = 400
STRAY_TARGETS = (".tuck-main", ".tuck-main", ".tuck-seat", ".tuck-pick")

# Notes what the player could see as each finger came down, and what the page then did about it.
_WITNESS = """
window.presses = [];
addEventListener("pointerdown", ({ target }) => {
  const control = target.closest("button, a");
  const picked = document.querySelectorAll(".tuck-plant[data-picked] text:first-child");
  presses.push({
    control,
    label: control?.matches("[aria-disabled=true]") ? null : control?.textContent,
    picks: [...picked].map((numeral) => numeral.textContent),
    moves: [],
    strayed: false,
  });
}, true);
document.addEventListener("click", ({ target }) => {
  const [press, control] = [presses.at(-1), target.closest("button, a")];
  if (control?.closest("dialog") && !press.control?.closest("dialog")) press.strayed = true;
}, true);
const send = fetch;
window.fetch = (address, request) => {
  if (String(address).includes("/moves")) presses.at(-1).moves.push(JSON.parse(request.body).move);
  return send(address, request);
};
"""

# The middle of a stray target, or else of what a player who wants to get on would press next.
_AIM = """([stray, share]) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const among = (found) => found[Math.floor(share * found.length)];
  const wanted = () =>
    all(".tuck-main.primary")[0] ??
    among(all(".tuck-plant[data-glowing]:not([data-picked]) button")) ??
    all(".tuck-minor[aria-disabled=false]:not([hidden])")[0] ??
    all(".tuck-main")[0];
  const { x, y, width, height } = (stray ? among(all(stray)) : wanted()).getBoundingClientRect();
  return document.querySelector("dialog[open]") ? null : [x + width / 2, y + height / 2];
}"""


def finger_on(page):
    """Playwright's own tap takes no time, in which nothing could change under the finger."""
    session = page.context.new_cdp_session(page)

    def tap(x, y, held):
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        page.wait_for_timeout(held)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    return tap


def move_meant_by(press):
    label = press["label"] or ""
    if label.startswith("Throw"):
        return "throw 2"
    return f"tuck {' '.join(press['picks'])}" if label.startswith("Tuck") else None


def test_taps_at_random_moments_make_only_the_moves_that_were_under_the_finger(new_page, site, dice):
    rng = Random(13)
    page = new_page(speed="normal", **PHONE)
    site.configure(page, show_sums=True)
    page.add_init_script(_WITNESS)
    dice.next(*["dice 4 5", "dice 1 1", "dice 1 1", "dice 1 1"] * 3)
    table_id = site.sit(page, "tuck", ["Ada", "medium", "Bo"], options={"one_die": False})
    tap = finger_on(page)

    for _ in range(MOST_TAPS):
        stray = rng.choice(STRAY_TARGETS) if rng.random() < 0.4 else None
        if not (spot := page.evaluate(_AIM, [stray, rng.random()])):
            break
        for _ in range(rng.choice((1, 1, 1, 2))):
            tap(*spot, held=rng.uniform(30, 130))
        page.wait_for_timeout(rng.uniform(0, 250))

    play = site.table(table_id).play
    assert play.state.over
    presses = page.evaluate("presses.map(({ control, ...press }) => press)")
    unmeant = [
        each for each in presses if each["strayed"] or each["moves"] not in ([], [move_meant_by(each)])
    ]
    assert unmeant == []
    by_hand = [
        entry
        for state, entry in zip(play.states, play.log, strict=False)
        if state.turn in (0, 2) and not state.chances
    ]
    assert by_hand == [move for press in presses for move in press["moves"]]
