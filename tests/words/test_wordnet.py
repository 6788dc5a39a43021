from voicegame.words import wordnet


def test_the_first_and_last_entries_of_a_file_are_found():
    assert wordnet.senses("'hood", "n")[0].words == ("'hood",)
    assert "Zyrian" in wordnet.senses("zyrian", "n")[0].words


def test_a_prefix_of_an_entry_is_no_entry():
    assert wordnet.senses("dolphi") == wordnet.senses("") == wordnet.senses("zzzz") == ()


def test_a_sense_leads_to_its_broader_term():
    [kind] = wordnet.senses("polar bear")[0].related("@")
    assert kind.words == ("bear",)


def test_a_form_can_have_several_bases():
    assert wordnet.base_forms("leaves") == {("leaf", "n"), ("leave", "n"), ("leave", "v")}
