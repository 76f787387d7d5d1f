"""Orders as people write them. Each line of a table is a way of writing the order above it."""

import json
import unicodedata

import pytest

from parlour.diplomacy.rules.board import SEAS, Power
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.text.names import PROVINCE_NAMES
from parlour.diplomacy.text.reader.vocabulary import Role
from parlour.diplomacy.text.reader.words import cut_into_words
from parlour.diplomacy.text.sheet import read_sheet, read_sheets
from tests.support.diplomacy.positions import board, play
from tests.support.outside import outside_file

OPENING = board(
    france="A PAR, A MAR, F BRE, F GAS, F POR",
    england="A LON, F NTH, F ENG, F EDI, A LVP, F NWY",
    germany="A MUN",
    austria="A VIE",
    russia="F STP/SC, A MOS",
    turkey="F BLA, A ANK",
    italy="F ROM, A VEN",
)
MOVES = """
A PAR H
    A Paris Holds | A Par stands | par h | Paris, hold | Hold Paris | A PAR - HOLD | A Par xxx
    The army in Paris stays put. | Paris holds its position | A Par (H)
    파리 육군: 대기 | 파리 육군: 정지 | 파리 육군: 방어 | 파리 육군: 유지 | 육군 파리 정지
    파리는 대기합니다 | 파리육군대기
    파리 육군은 제자리에서 대기 | 파리 → 대기
    A Paris tient | Armée de Paris reste sur place | A Par T | L'armée à Paris ne bouge pas
    파리 육군 현 위치 유지
A PAR - BUR
    To Burgundy from Paris | 파리는 부르고뉴로 갈게요 ㅋㅋ | ~~Par-Pic~~ Par-Bur
    2026년 12월 25일 오후 3:12, Player : 파리 → 부르고뉴
    2026. 12. 25. 오후 3:12, Player : 파리 → 부르고뉴
    par m bur | A Paris-Burgundy | A Par-Bur | A Par – Bur | A Par -> Bur | A Par => Bur
    A Par → Bur | A Par to Bur | A Par moves to Bur | A Par — Bur | Par>Bur | par bur
    A(Par)-Bur | A. Par. - Burg. | Army Paris attacks Burgundy | Move Paris to Burgundy
    Move my army from Paris to Burgundy | Attack Burgundy from Paris | Paris ➡️ Burgundy
    Attack Bur with Par | **A Par-Bur** | Ａ　Ｐａｒ－Ｂｕｒ | F Par-Bur | French A Par-Bur
    육군 파리 → 부르고뉴 | 파리에서 부르고뉴로 이동 | 파리 육군 부르고뉴 공격 | 파리→부르군디
    파리 육군을 부르고뉴로 이동시킵니다
    파리에있는육군은부르고뉴로진격 | 파리 ㅡ> 버건디
    부르고뉴로 파리 육군 이동 | 부르고뉴를 파리가 공격 | 파리 육군으로 부르고뉴 공격
    파리(육군) - 부르고뉴 | 파리 육군, 부르고뉴로 이동 | A 파리 - Bur
    프랑스 육군 파리 → 부르고뉴
    A Paris - Bourgogne | Armee Paris vers Bourgogne | L’armée de Paris va en Bourgogne
    Déplacer l'armée de Paris vers la Bourgogne | Paris attaque la Bourgogne | A Par - Bou
F NTH - NWY
    F North Sea - Norway | F Nth-Nwy | northsea to norway | F Mer du Nord - Norvege
    La flotte de la mer du Nord se déplace vers la Norvège | 북해 해군 → 노르웨이
    북해함대노르웨이로
F NTH - NWG
    F North Sea - Norwegian Sea | F Nth - Nrg | 북해 함대 → 노르웨이 해 | 북해에서 노르웨이해로
F NWY - BAR
    노르웨이 해군 바렌츠해로 이동 | 노르웨이해군 → 바렌츠 해 | F Nor - Bar
F BRE - MAO
    F Brest - Mid-Atlantic Ocean | F Bre-Mid | Brest-Mid-Atlantic | Brest to the Mid Atlantic
    브레스트 함대 → 중부대서양 | Flotte Brest - Atlantique
F ENG - IRI
    F Manche - Mer d'Irlande | F Manche - mer d irlande | 영국 해협 함대 → 아일랜드해 | F ECh-Iri
A PAR S A MAR - BUR
    A Par S A Mar-Bur | par s mar-bur | Paris supports Marseilles to Burgundy | Par S Mar Bur
    A Par - S A Mar - Bur | A Par (S) A Mar-Bur | Paris supports Marseilles's attack on Burgundy
    Support Mar-Bur with Par | Paris supports the move to Burgundy from Marseilles
    Paris supports, Mar-Bur | Paris, support Mar-Bur
    파리 마르세유-부르고뉴 지원 | 파리 육군: 마르세유 육군의 부르고뉴 공격 지원
    파리 육군은 마르세유에서 부르고뉴로 가는 육군을 지원 | 파리 지원 마르세유 → 부르고뉴
    마르세유 육군의 부르고뉴 공격을 파리 육군이 지원
    파리 → 마르세유 → 부르고뉴 지원 | 파리 육군: 마르세유 육군 부르고뉴 지역 이동 지원
    파리: 부르고뉴로 가는 마르세유 육군 지원 | 파리 육군, 마르세유 → 부르고뉴 지원
    파리 육군은 마르세유 육군이 부르고뉴로 이동하는 것을 지원한다
    A Paris soutient A Marseille - Bourgogne
    Paris soutient l'attaque de Marseille sur la Bourgogne
A PAR S F BRE
    A Par supports F Bre | par s bre | A Par S F Bre H | Paris supports Brest to hold
    파리 육군: 브레스트 지원 | 파리 육군: 브레스트 함대 방어 지원 | 파리 → 브레스트 지원
    Paris soutient la flotte de Brest | A Paris soutien à Brest
A MUN S A VIE - TYR
    A Mun S Austrian A Vie-Tyr | A Munich soutient l'armée autrichienne de Vienne vers le Tyrol
    뮌헨 육군: 오스트리아 비엔나 육군의 티롤리아 이동 지원 | Mun S Austria's A Vie - Tyr
F BLA C A ANK - SEV
    F Bla C A Ank-Sev | Black Sea convoys Ankara to Sevastopol | Convoy A Ank to Sev with F Bla
    흑해 함대: 앙카라 육군을 세바스토폴로 수송 | 앙카라 육군을 세바스토폴로 흑해 함대가 수송
    흑해 앙카라-세바스토폴 호송 | F Mer Noire convoie A Ankara - Sébastopol | F Bla T A Ank-Sev
F ENG C A LON - BRE
    F Manche C A Londres - Brest | 영불해협 함대 런던에서 브레스트까지 수송
A LON - BEL VIA
    A Lon-Bel via convoy | A Lon-Nth-Bel | A Lon - Bel VIA | A Lon-Bel (by convoy) | A Lon-Bel (C)
    A Lon-Bel, via convoy | London to Belgium via the North Sea | A Lon convoys to Bel
    A Londres - Belgique par convoi | 런던 육군 → 벨기에 (수송) | 런던 육군을 벨기에로 수송
    런던 → 북해 → 벨기에 | 런던 육군 북해를 통해 벨기에로 이동 | 런던 육군 수송으로 벨기에 이동
    런던 육군 → 벨기에 (북해 함대 수송)
A LON - BEL
    A Lon-Bel | 런던에서 벨기에로
F STP/SC - BOT
    F St. Petersburg (SC) - Gulf of Bothnia | F StP/sc-GoB | F StP-Bot | stpsc-bot
    F St Petersburg south coast to Bothnia | F Saint-Pétersbourg (côte sud) - Golfe de Botnie
    F Saint Petersbourg cs - Bot | 상트 페테르부르크 남해안 함대 → 보트니아 만
    상트페테르부르크 함대(남해안) → 보스니아만 | F StP(s) - Bot
F POR - SPA/NC
    F Por-Spa(nc) | F Portugal - Spain north coast | F Por - Spa/N | F Por - Spa (north)
    Portugal to the north coast of Spain | Portugal vers la côte nord de l'Espagne
    포르투갈 함대 → 스페인 북해안 | 포르투갈에서 스페인 북쪽 해안으로 이동
F POR - SPA/SC
    포르투갈 함대 → 스페인 남해안 | F Por-Spa, south coast
F GAS - SPA/NC
    F Gas-Spa
A MAR - SPA
    A Mar-Spa(sc) | 마르세유 육군 → 스페인
A MOS - LVN
    A Mos-Liv
F EDI S A LVP - YOR
    F Edi S Liv-Yor
F ROM - TYS
    F Rom-Tyr | 로마 함대 → 티레니아 해
A VEN - TYR
    A Ven-Tyr
A VEN - ROM
    베네치아에서 로마로
"""

RETREATING = play(france="A BUR H", germany="A MUN - BUR, A RUH S A MUN - BUR").after
RETREATS = """
A BUR R GAS
    A Bur-Gas | A Bur R Gas | Burgundy retreats to Gascony | Retreat A Bur to Gas
    부르고뉴 육군 → 가스코뉴로 퇴각 | 부르고뉴에서 가스코뉴로 후퇴
    A Bourgogne se replie en Gascogne
A BUR D
    A Bur disband | Disband Bur | A Bur D | A Bur retreats off the board | 부르고뉴 육군 제거
    Dissoudre l'armée de Bourgogne
"""

WINTER = board(
    "W1901A",
    {"france": "PAR, BRE", "russia": "STP", "england": "LON"},
    england="F NTH, A YOR",
)
ADJUSTMENTS = """
A PAR B
    Build A Par | A Par B | Build an army in Paris | Build Paris | A Paris | Builds: A Par
    파리 육군 생산 | 파리에 육군 증강 | 증강: 육군 파리 | Construire une armée à Paris
    파리에 육군 1개 생산 | 파리(육) 하나 생산하라
F BRE B
    Build a fleet in Brest | Brest: build fleet | 브레스트에서 해군을 생산합니다
    construction flotte a Brest
F STP/NC B
    B F StP/nc | Build St Petersburg north coast | 상트페테르부르크 북해안에 함대 생산
F NTH D
    Remove F Nth | R F Nth | F Nth disband | 북해 함대 제거 | 북해 함대 축소
    Retirer la flotte de la mer du Nord
"""


def forms(position, table):
    for line in table.strip().splitlines():
        if not line.startswith(" "):
            expected = line
            yield pytest.param(position, line, expected, id=line)
        else:
            for written in line.strip().split(" | "):
                yield pytest.param(position, written, expected, id=written)


def understood(sheet):
    assert [problem.message for problem in sheet.problems] == []
    return [str(order) for order in sheet.orders]


@pytest.mark.parametrize(
    ("position", "written", "expected"),
    [*forms(OPENING, MOVES), *forms(RETREATING, RETREATS), *forms(WINTER, ADJUSTMENTS)],
)
def test_an_order_is_understood_as_people_write_it(position, written, expected):
    sheet = read_sheets(written, position)
    assert understood(sheet) == [expected]
    decomposed = unicodedata.normalize("NFD", written.upper())
    assert understood(read_sheet(decomposed, position, sheet.orders[0].power)) == [expected]


def test_a_fleet_holds_in_lower_case():
    assert understood(read_sheet("f lon h", START, Power.ENGLAND)) == ["F LON H"]


@pytest.mark.parametrize("written", ["A Par supports A Bur", "파리 육군: 부르고뉴 지원"])
def test_support_that_names_one_province_is_support_to_hold(written):
    position = board(france="A PAR, A BUR")
    assert understood(read_sheet(written, position, Power.FRANCE)) == ["A PAR S A BUR"]


def test_the_korean_for_disband_serves_in_retreats_and_in_winter():
    retreats = play(france="A PAR H", germany="A PIC - PAR, A BUR S A PIC - PAR").after
    for position in (retreats, board("W1901A", france="A PAR")):
        assert understood(read_sheet("파리 육군 제거", position, Power.FRANCE)) == ["A PAR D"]


@pytest.mark.parametrize(
    "written",
    ["Waive", "WAIVE BUILD", "생산 포기", "증강 포기", "Je renonce", "No build", "1. Waive"],
)
def test_a_build_is_waived(written):
    assert understood(read_sheet(written, WINTER, Power.FRANCE)) == ["WAIVE"]


@pytest.mark.parametrize(
    "text",
    [
        "1. A Par-Bur\n2) A Mar-Spa\n(3) F Bre-Mao",
        "1 A Par-Bur\n2: A Mar-Spa\n3 - F Bre-Mao",
        "1) A Par-Bur 2) A Mar-Spa 3. F Bre-Mao",
        "1. 파리 육 → 부르고뉴 2. 마르세유 육 → 스페인 3. 브레스트 해 → 중대서양",
        "- A Par-Bur\n\n\n* A Mar-Spa\n• F Bre-Mao\n-----\n",
        "a) A Par-Bur\nb) A Mar-Spa\nc) F Bre-Mao",
        "> A Par-Bur\n> A Mar-Spa\n> F Bre-Mao",
        "①파리→부르고뉴\n②마르세유→스페인\n③브레스트→중부 대서양",
        "A Par-Bur; A Mar-Spa, F Bre-Mao.",
        "파리 육군 부르고뉴로 이동하고 마르세유 육군은 스페인으로, 브레스트 함대는 중대서양으로",
        "Par Bur, Mar Spa, Bre Mao",
        "A Par-Bur A Mar-Spa F Bre-Mao",
        "A Par-Bur / A Mar-Spa / F Bre-Mao",
        "Paris to Burgundy and Marseilles to Spain. Brest to Mid-Atlantic.",
        "Spring 1901 orders\nFrance:\nA Par-Bur # to bounce; or not\nA Mar-Spa\n#\nF Bre-Mao",
        "My orders for France, Spring 1901\r\nA Par-Bur\r\nA Mar-Spa\r\nF Bre-Mao\r\n",
        "Here are my moves:\nA Par-Bur\nA Mar-Spa\nF Bre-Mao",
        "S1901M FRANCE\nA Par-Bur\rA Mar-Spa\u2028F Bre-Mao",
        "Our club, game 3 (Spring 1901)\n== France (Player) ==\nA Par-Bur\nA Mar-Spa\nF Bre-Mao",
        "France (Marc)\n\x1b[32mA Par-Bur\x1b[0m\nA Mar-Spa\nF Bre-Mao",
        "프랑스 (수빈)\n파리 → 부르고뉴\n마르세유 → 스페인\n브레스트 → 중대서양",
        "France: A Par-Bur, A Mar-Spa, F Bre-Mao",
        "France\tA Par\t-\tBur\nFrance\tA Mar\t-\tSpa\nFrance\tF Bre\t-\tMao",
        "\ufeffA\u00a0Par\u202f-\u00a0Bur\u200b；A Mar－Spa，F Bre－Mao",
        "1901년 봄 턴 명령서\n[프랑스]\n파리 → 부르고뉴\n마르세유 → 스페인\n브레스트 → 중대서양",
        "<프랑스 명령서>\n1.파리→부르고뉴\n2.마르세유→스페인\n3.브레스트→중대서양",
        "[Player] [오후 3:12] 파리 → 부르고뉴\n마르세유 → 스페인\n"
        "[Player] [오후 3:13] 브레스트 → 중대서양",
        "[25/12/2026, 12:03] Player: A Par-Bur\nA Mar-Spa\n25/12/2026, 12:04 - Player: F Bre-Mao",
        "Ordres de la France – printemps 1901\nA Paris - Bourgogne\nA Marseille - Espagne\n"
        "F Brest - Atlantique central",
    ],
)
def test_a_sheet_is_understood_as_it_is_pasted(text):
    expected = ["A PAR - BUR", "A MAR - SPA", "F BRE - MAO"]
    assert understood(read_sheet(text, START, Power.FRANCE)) == expected
    assert understood(read_sheets(text, START)) == expected


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(
            ("파리 육군 → 부르고뉴\n", code)
            for code in ("utf-8-sig", "utf-16", "utf-16be", "cp949")
        ),
        *(("Armée Paris – Bourgogne", code) for code in ("utf-16le", "utf-32", "cp1252")),
        ("L’armée de Paris se déplace vers la Bourgogne # déjà décidé", "cp1252"),
        ("A Par → Bur", "cp949"),
    ],
)
def test_a_file_is_understood_however_it_was_saved(text, encoding):
    assert understood(read_sheets(text.encode(encoding), START)) == ["A PAR - BUR"]


def test_every_name_in_use_is_understood():
    for province, names in json.loads(outside_file("diplomacy/names.json").read_bytes()).items():
        unit = "F" if province in SEAS else "A"
        position = board(france=f"{unit} {province}")
        for name in (province, names["en"], names["fr"], names["ko"], *names["also"]):
            for written in (f"{name} holds", f"{name}대기", f"{unit} {name} H"):
                sheet = read_sheet(written, position, Power.FRANCE)
                assert understood(sheet) == [f"{unit} {province} H"], written


def test_a_korean_name_takes_any_particle_with_or_without_a_space_before_its_last_syllable():
    for province, (_, _, name) in PROVINCE_NAMES.items():
        for spelling in (name, f"{name[:-1]} {name[-1]}"):
            for particle in (
                "로",
                "으로",
                "에서",
                "의",
                "을",
                "를",
                "에",
                "가",
                "는",
                " 해군",
                "함대",
            ):
                place, ending = cut_into_words(spelling + particle)
                assert (place.meanings, ending.text) == (
                    ((Role.PLACE, province),),
                    particle.strip(),
                )
