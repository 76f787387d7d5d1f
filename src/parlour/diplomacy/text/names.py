"""What the places and powers are called in English, French and Korean."""

from parlour.diplomacy.rules.board import Place, Power, Province, coast_of, province_of

_COLUMNS = {"en": 0, "fr": 1, "ko": 2}

PROVINCE_NAMES: dict[Province, tuple[str, str, str]] = {
    "ADR": ("Adriatic Sea", "Mer Adriatique", "아드리아해"),
    "AEG": ("Aegean Sea", "Mer Égée", "에게해"),
    "ALB": ("Albania", "Albanie", "알바니아"),
    "ANK": ("Ankara", "Ankara", "앙카라"),
    "APU": ("Apulia", "Apulie", "아풀리아"),
    "ARM": ("Armenia", "Arménie", "아르메니아"),
    "BAL": ("Baltic Sea", "Mer Baltique", "발트해"),
    "BAR": ("Barents Sea", "Mer de Barents", "바렌츠해"),
    "BEL": ("Belgium", "Belgique", "벨기에"),
    "BER": ("Berlin", "Berlin", "베를린"),
    "BLA": ("Black Sea", "Mer Noire", "흑해"),
    "BOH": ("Bohemia", "Bohême", "보헤미아"),
    "BOT": ("Gulf of Bothnia", "Golfe de Botnie", "보트니아만"),
    "BRE": ("Brest", "Brest", "브레스트"),
    "BUD": ("Budapest", "Budapest", "부다페스트"),
    "BUL": ("Bulgaria", "Bulgarie", "불가리아"),
    "BUR": ("Burgundy", "Bourgogne", "부르고뉴"),
    "CLY": ("Clyde", "Clyde", "클라이드"),
    "CON": ("Constantinople", "Constantinople", "콘스탄티노플"),
    "DEN": ("Denmark", "Danemark", "덴마크"),
    "EAS": ("Eastern Mediterranean", "Méditerranée orientale", "동지중해"),
    "EDI": ("Edinburgh", "Édimbourg", "에든버러"),
    "ENG": ("English Channel", "Manche", "영국 해협"),
    "FIN": ("Finland", "Finlande", "핀란드"),
    "GAL": ("Galicia", "Galicie", "갈리치아"),
    "GAS": ("Gascony", "Gascogne", "가스코뉴"),
    "GRE": ("Greece", "Grèce", "그리스"),
    "HEL": ("Helgoland Bight", "Baie d’Heligoland", "헬골란트만"),
    "HOL": ("Holland", "Hollande", "홀란드"),
    "ION": ("Ionian Sea", "Mer Ionienne", "이오니아해"),
    "IRI": ("Irish Sea", "Mer d’Irlande", "아일랜드해"),
    "KIE": ("Kiel", "Kiel", "킬"),
    "LON": ("London", "Londres", "런던"),
    "LVN": ("Livonia", "Livonie", "리보니아"),
    "LVP": ("Liverpool", "Liverpool", "리버풀"),
    "LYO": ("Gulf of Lyon", "Golfe du Lion", "리옹만"),
    "MAO": ("Mid-Atlantic Ocean", "Atlantique central", "중부 대서양"),
    "MAR": ("Marseilles", "Marseille", "마르세유"),
    "MOS": ("Moscow", "Moscou", "모스크바"),
    "MUN": ("Munich", "Munich", "뮌헨"),
    "NAF": ("North Africa", "Afrique du Nord", "북아프리카"),
    "NAO": ("North Atlantic Ocean", "Atlantique Nord", "북대서양"),
    "NAP": ("Naples", "Naples", "나폴리"),
    "NTH": ("North Sea", "Mer du Nord", "북해"),
    "NWG": ("Norwegian Sea", "Mer de Norvège", "노르웨이해"),
    "NWY": ("Norway", "Norvège", "노르웨이"),
    "PAR": ("Paris", "Paris", "파리"),
    "PIC": ("Picardy", "Picardie", "피카르디"),
    "PIE": ("Piedmont", "Piémont", "피에몬테"),
    "POR": ("Portugal", "Portugal", "포르투갈"),
    "PRU": ("Prussia", "Prusse", "프로이센"),
    "ROM": ("Rome", "Rome", "로마"),
    "RUH": ("Ruhr", "Ruhr", "루르"),
    "RUM": ("Rumania", "Roumanie", "루마니아"),
    "SER": ("Serbia", "Serbie", "세르비아"),
    "SEV": ("Sevastopol", "Sébastopol", "세바스토폴"),
    "SIL": ("Silesia", "Silésie", "실레지아"),
    "SKA": ("Skagerrak", "Skagerrak", "스카게라크 해협"),
    "SMY": ("Smyrna", "Smyrne", "스미르나"),
    "SPA": ("Spain", "Espagne", "스페인"),
    "STP": ("St Petersburg", "Saint-Pétersbourg", "상트페테르부르크"),
    "SWE": ("Sweden", "Suède", "스웨덴"),
    "SYR": ("Syria", "Syrie", "시리아"),
    "TRI": ("Trieste", "Trieste", "트리에스테"),
    "TUN": ("Tunis", "Tunis", "튀니스"),
    "TUS": ("Tuscany", "Toscane", "토스카나"),
    "TYR": ("Tyrolia", "Tyrol", "티롤리아"),
    "TYS": ("Tyrrhenian Sea", "Mer Tyrrhénienne", "티레니아해"),
    "UKR": ("Ukraine", "Ukraine", "우크라이나"),
    "VEN": ("Venice", "Venise", "베네치아"),
    "VIE": ("Vienna", "Vienne", "비엔나"),
    "WAL": ("Wales", "Pays de Galles", "웨일스"),
    "WAR": ("Warsaw", "Varsovie", "바르샤바"),
    "WES": ("Western Mediterranean", "Méditerranée occidentale", "서지중해"),
    "YOR": ("Yorkshire", "Yorkshire", "요크셔"),
}

COAST_NAMES = {
    "NC": ("north coast", "côte nord", "북해안"),
    "SC": ("south coast", "côte sud", "남해안"),
    "EC": ("east coast", "côte est", "동해안"),
}

POWER_NAMES = {
    Power.AUSTRIA: ("Austria", "Autriche", "오스트리아"),
    Power.ENGLAND: ("England", "Angleterre", "잉글랜드"),
    Power.FRANCE: ("France", "France", "프랑스"),
    Power.GERMANY: ("Germany", "Allemagne", "독일"),
    Power.ITALY: ("Italy", "Italie", "이탈리아"),
    Power.RUSSIA: ("Russia", "Russie", "러시아"),
    Power.TURKEY: ("Turkey", "Turquie", "터키"),
}


def place_name(place: Place, language: str) -> str:
    """A province's name, with its coast if it has one: "Spain (north coast)"."""
    name = PROVINCE_NAMES[province_of(place)][_COLUMNS[language]]
    if not (coast := coast_of(place)):
        return name
    pattern = "{} {}" if language == "ko" else "{} ({})"
    return pattern.format(name, coast_name(coast, language))


def coast_name(coast: str, language: str) -> str:
    return COAST_NAMES[coast][_COLUMNS[language]]


def power_name(power: Power, language: str) -> str:
    return POWER_NAMES[power][_COLUMNS[language]]
