import re

import pytest


@pytest.mark.parametrize("ending", ["json", "svg"])
def test_only_the_current_map_is_kept_for_good(player, ending):
    pages = player.get("/").text + player.get("/diplomacy/lessons/move").text
    (address,) = re.findall(rf"/diplomacy/map/\w+/en\.{ending}", pages)
    assert "immutable" in player.get(address)["Cache-Control"]
    assert "no-cache" in player.get(f"/diplomacy/map/old/en.{ending}")["Cache-Control"]
    assert player.get(address.replace("/en.", "/xx.")).status_code == 404
