from django.template.loader import get_template


def test_a_template_is_sent_without_its_indentation_except_where_that_is_content():
    assert "\n" not in get_template("base.html").template.source
    assert ">&#10;{{ arsenal.notes }}</textarea>" in get_template("arsenals/detail.html").template.source
    assert "Bombard 1\n" in get_template("exchange/upload.html").template.source
