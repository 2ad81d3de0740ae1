"""The sweep itself, on small pages with known faults."""

import pytest

from tests.browser.sweep import layout_faults, sweep

GO = '<button style="width: 60px; height: 44px">Go</button>'
BELOW_THE_FOLD = f'<div style="height: 50px; overflow: {{}}"><div style="height: 90px"></div>{GO}</div>'


@pytest.fixture
def faults_of(browser):
    page = browser.new_page(viewport={"width": 320, "height": 300})

    def look(body, check=layout_faults, **options):
        page.set_content(f'<!doctype html><body style="margin: 0">{body}')
        return check(page, **options)

    yield look
    page.close()


def test_each_kind_of_fault_is_named(faults_of):
    assert faults_of(GO, target=44) == []
    assert faults_of(GO, target=48) == ['button "Go" is only 60 by 44 px']
    assert faults_of(f'{GO}<div id="lid" style="position: fixed; inset: 30px 0 0"></div>') == [
        'button "Go" is under lid ""'
    ]
    assert faults_of(f'{GO}<div style="height: 2px">One</div><div>Two</div>') == [
        '"Two" is printed over "One"'
    ]
    assert faults_of('<button style="width: 20px">Onwards</button>') == ['"Onwards" spills out of its button']
    assert faults_of(GO, also=".price") == ["nothing is shown of .price"]


def test_scrolling_reaches_only_what_a_player_could_scroll_to(faults_of):
    cut = ['button "Go" is cut by 84 px']
    assert faults_of(BELOW_THE_FOLD.format("auto")) == cut
    assert faults_of(BELOW_THE_FOLD.format("auto"), scrolling=True) == []
    assert faults_of(BELOW_THE_FOLD.format("hidden"), scrolling=True) == cut


def test_a_sweep_lists_the_sizes_that_fail(faults_of):
    found = faults_of(f'<div style="height: 266px"></div>{GO}', sweep, sizes=[(320, 300), (320, 400)])
    assert found == {"320x300": ['button "Go" is cut by 10 px']}
