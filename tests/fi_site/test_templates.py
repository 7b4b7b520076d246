from django.template import Context, Template
from django.template.loader import get_template
from django.utils.translation import gettext, override


def test_a_template_is_sent_without_its_indentation_except_where_that_is_content():
    assert "\n" not in get_template("base.html").template.source
    assert ">&#10;{{ arsenal.notes }}</textarea>" in get_template("arsenals/detail.html").template.source
    assert "Bombard 1\n" in get_template("exchange/upload.html").template.source


def test_a_text_follows_the_language_and_the_variable_of_each_drawing():
    page = Template(
        """{% translate "Paused" %} {% translate word %} {% translate "Paused" as kept %}{{ kept }}"""
    )

    for language, word in [("en", "Waiting"), ("fr", "Waiting"), ("fr", "Free"), ("en", "Free")]:
        with override(language):
            assert page.render(Context({"word": word})) == " ".join(map(gettext, ["Paused", word, "Paused"]))
