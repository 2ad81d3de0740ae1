import pytest

from scripts.messages import NotWrittenOut, gather, messages_in
from tulip_table.words.template import pieces

SOURCES = {
    "a.py": """
        # Translators: a card.
        one = Message("Draw" " one", inner=f"{plural('{count} box', '{count} boxes', 2)}")
        two = in_context("verb", "Draw")
    """,
    "a.js": """
        /** Such as t("not this") */
        // Translators: a card.
        const one = t("Draw one", { inner: `${on ? `${plural("{count} box", '{count} boxes', 2)}` : ""}` });
        const two = list.t(0) + [...inContext(
          "verb",
          "Draw",
        )];
    """,
    "a.html": """
        {# Translators: a card. #}
        {{ t("Draw
              one", inner=plural("{count} box", "{count} boxes", 2)) }}
        {% macro two() %}{{ in_context("verb", "Draw") }}{% endmacro %}
    """,
}


def saved(folder, name, source):
    (folder / name).write_text("\n".join(line.removeprefix(" " * 8) for line in source.splitlines()))
    return folder / name


@pytest.mark.parametrize("name", SOURCES)
def test_calls_are_found_inside_strings_and_other_calls(tmp_path, name):
    found = messages_in(saved(tmp_path, name, SOURCES[name]))
    assert [(text, context) for _, text, _, context in found] == [
        ("Draw one", None),
        (("{count} box", "{count} boxes"), None),
        ("Draw", "verb"),
    ]
    assert found[0][2] == ["a card."]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'Message(f"{who} wins")'),
        ("a.js", "t(`${who} wins`)"),
        ("a.js", 't("You " + verb)'),
        ("a.js", 'plural("{count} box", many, 2)'),
        ("a.html", "{{ t(label) }}"),
    ],
)
def test_a_message_that_is_put_together_is_refused(tmp_path, name, source):
    with pytest.raises(NotWrittenOut, match=f"{name}:1"):
        messages_in(saved(tmp_path, name, source))


def test_no_message_holds_markup_or_half_a_mark_or_half_a_sentence():
    texts = [text for each in gather() for text in (each.id if each.pluralizable else [each.id]) if text]
    assert len(texts) > 4
    for text in texts:
        words = "".join(piece.text for piece in pieces(text) if not piece.is_value)
        assert not set(words) & set("<*"), text
        assert text == text.strip(" "), text
