"""Seven untidy sheets of spring 1904, as a game master copies them from a chat."""

CHAT = """Spring 1904 orders
Player — Today at 9:02 PM
AUSTRIA (Player): a ser-ALB, a bud-gal, s by A Vie, f gre h, a rum s a bud-gal
Rival — Today at 9:10 PM
England:
1. F Nth - Hel
2. F Lon - Nth
3. F Nwy holds
I don't trust Germany
Third — Today at 9:14 PM
France
A BOU - BEL, F MAN S A BOU - BEL
A ESP - GAS
F POR - AMO
A Mar-Burgandy
[독일 담당] [오후 9:30] 뮌헨 육군 → 루르
홀란드 육군 대기
덴마크 함대 → 스웨덴
킬 육군 → 뮌헨
벨기에 육군 대기
Fifth  9:41 PM
Italy: The fleet at Ionian Sea convoy to Tunis from Naples.
The army at Naples move to Tunis via convoy.
The army at Venice hold.
The fleet at Tunis move to Western Mediterranean.
Sixth — Today at 9:55 PM
Russia - A War-Gal; A Mos-Ukr; F Swe H; F Sev H; A StP-Fin
Seventh — Today at 10:01 PM
Turkey: A Bul-Ser, A Con-Bul, F Bla S A Con-Bul, F Smy-Aeg
"""
