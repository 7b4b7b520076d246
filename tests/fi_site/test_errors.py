from django.views.defaults import server_error


def test_the_page_for_a_fault_needs_no_database(rf):
    response = server_error(rf.get("/"))

    assert response.status_code == 500
    assert "Something broke on our side" in response.text
