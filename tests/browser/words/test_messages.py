"""shared/messages.js by itself, on a page that holds a made-up catalogue."""

import json

import pytest

from tulip_table.web.assets import INDEX

HEBREW = "\N{HEBREW LETTER DALET}\N{HEBREW LETTER NUN}\N{HEBREW LETTER HE}"
ISOLATED = f"\N{FIRST STRONG ISOLATE}{HEBREW}\N{POP DIRECTIONAL ISOLATE}"
OVERRIDE = "\N{RIGHT-TO-LEFT OVERRIDE}"


def polish_form(count):
    return 0 if count == 1 else 1 if count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14) else 2


ENGLISH = {"locale": "en-GB"}
POLISH = {
    "locale": "pl",
    "plurals": "".join(str(polish_form(count)) for count in range(200)),
    "translations": {
        "{count} tulip": ["{count} tulipan", "{count} tulipany", "{count} tulipanów"],
        "Light": ["Światło"],
        "theme\x04Light": ["Jasny"],
        "{colour} crashes.": ["{Colour} upada."],
        "Press {key} to *throw*.": ["Aby *rzucić*, naciśnij {key}."],
    },
}


@pytest.fixture
def word(page):
    """Evaluates an expression in which `m` is the module, `html` makes an element, and `name` is as given."""

    def evaluate(catalogue, expression, name=None):
        script = f'<script type="application/json" id="catalogue">{json.dumps(catalogue)}</script>'
        page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=script), times=1)
        page.goto("/blank")
        return page.evaluate(
            f"""async (name) => {{
              const m = await import("/{INDEX.url("shared/messages.js")}");
              const {{ html }} = await import("/{INDEX.url("shared/dom.js")}");
              return {expression};
            }}""",
            name,
        )

    return evaluate


def test_a_count_picks_its_languages_plural_form(word):
    tulips = '[0, 1, 2, 5, 22, 112, 201, 1022].map((n) => m.plural("{count} tulip", "{count} tulips", n))'
    assert ", ".join(word(POLISH, tulips)) == (
        "0 tulipanów, 1 tulipan, 2 tulipany, 5 tulipanów, 22 tulipany, 112 tulipanów, 201 tulipanów, "
        "1022 tulipany"
    )
    assert ", ".join(word(ENGLISH, tulips)) == (
        "0 tulips, 1 tulip, 2 tulips, 5 tulips, 22 tulips, 112 tulips, 201 tulips, 1,022 tulips"
    )


def test_a_value_takes_the_form_that_its_place_asks_for(word):
    french = {
        "locale": "fr",
        "translations": {
            "the next player": ["le suivant|de=du suivant|tonique=lui"],
            "{name}’s hand": ["main {de|d’ name}"],
            "{name} wins": ["{Name:tonique}, bravo"],
        },
    }
    both = """["Paul", "Émile", m.t("the next player")].flatMap(
      (name) => [m.t("{name}’s hand", { name }), m.t("{name} wins", { name })])"""
    assert "; ".join(word(french, both)) == (
        "main de Paul; Paul, bravo; main d’Émile; Émile, bravo; main du suivant; Lui, bravo"
    )


def test_a_context_has_its_own_translation_and_a_message_without_one_stays_english(word):
    assert word(POLISH, '[m.t("Light"), m.inContext("theme", "Light"), m.inContext("weight", "Light")]') == [
        "Światło",
        "Jasny",
        "Light",
    ]
    assert word(POLISH, '[1, 5].map((n) => m.plural("one die", "{count} dice", n))') == ["one die", "5 dice"]


def test_a_translation_may_ask_for_a_value_with_a_capital(word):
    assert word(POLISH, 'm.t("{colour} crashes.", { colour: "żółty" })') == "Żółty upada."


def test_a_right_to_left_name_is_isolated_once_however_deep_it_is_nested(word):
    nested = 'm.t("Hint: {why}", { why: m.t("{names} win.", { names: m.listOf([name, "Ada"]) }) })'
    assert word(ENGLISH, nested, HEBREW) == f"Hint: {ISOLATED} and Ada win."
    assert word(ENGLISH, nested, OVERRIDE + HEBREW) == f"Hint: {ISOLATED} and Ada win."
    assert word(ENGLISH, nested, f"{OVERRIDE}Bo") == "Hint: Bo and Ada win."


def test_rich_puts_elements_and_stress_where_the_translation_has_them(word):
    press = 'html("p", {}, m.rich("Press {key} to *throw*.", { key: html("kbd", {}, "R") })).innerHTML'
    assert word(POLISH, press) == "Aby <strong>rzucić</strong>, naciśnij <kbd>R</kbd>."


def test_a_word_is_elided_before_a_name_in_an_element_too(word):
    french = {"locale": "fr", "translations": {"{name}’s turn": ["Au tour {de|d’ name}"]}}
    turn = 'html("p", {}, m.rich("{name}’s turn", { name: html("bdi", {}, name) })).innerHTML'
    assert word(french, f'["Anne", "Paul"].map((name) => {turn})') == [
        "Au tour d’<bdi>Anne</bdi>",
        "Au tour de <bdi>Paul</bdi>",
    ]


def test_marks_in_a_name_stay_text(word):
    has = 'm.richPlural("{name} has *one*", "{name} has *{count}*", 2, { name })'
    markup = word(ENGLISH, f'html("p", {{}}, {has}).innerHTML', "<i>*{count}*$&")
    assert markup == "&lt;i&gt;*{count}*$&amp; has <strong>2</strong>"


def test_figures_and_lists_follow_the_locale(word):
    figures = "[m.decimal(12.5, 2), m.percent(0.4971), m.eitherOf([9, 10, 12])]"
    assert word(ENGLISH, figures) == ["12.50", "49.7%", "9, 10 or 12"]
    assert word(POLISH, figures) == ["12,50", "49,7%", "9, 10 lub 12"]
