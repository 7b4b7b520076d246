def test_home_shows_a_returning_user_their_own_things_and_nobody_else_s(starter, client, sign_in):
    made = [
        client.post("/arsenals/starter-terran/copy/").url,
        client.post("/drafts/practice/").url,
        client.post("/play/new/", {"mode": "goldfish", "arsenal": "starter-terran"}).url,
    ]

    mine, theirs = client.get("/").text, sign_in().get("/").text

    assert [f'href="{path}"' in mine for path in made] == [True] * 3
    assert not any(path in theirs for path in made)
    assert 'role="search"' in mine
    assert 'role="search"' in theirs
