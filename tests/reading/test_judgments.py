import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lawaudit_gui.case.files import practice_cases
from lawaudit_gui.case.model import Case, Question
from lawaudit_gui.case.striking import struck_text
from lawaudit_gui.reading.judgments.citations import articles_in
from lawaudit_gui.reading.judgments.orders import without_orders
from lawaudit_gui.reading.judgments.parser import case_from_text, decision_in, parse_judgment
from lawaudit_gui.reading.judgments.verdicts import read_verdict

# Each document is a list of its stretches, with the reason why each is left out.
CRIMINAL = [
    ("某县人民法院\n刑事判决书\n（2021）某0101刑初9号\n公诉机关某县人民检察院。\n", "procedure"),
    ("被告人孙大海，男，农民。2015年因犯诈骗罪被判处有期徒刑一年。", None),
    ("因涉嫌盗窃罪于2020年被刑事拘留。\n辩护人吴明，律师。\n", "procedure"),
    ("被告人冯某，女，工人。\n", None),
    ("某县人民检察院指控被告人孙大海、冯某犯盗窃罪，向本院提起公诉。现已审理终结。\n", "procedure"),
    (
        "公诉机关指控，2020年3月1日，孙大海拿走手机。\n公诉机关认为，其行为构成盗窃罪，建议判处拘役。\n",
        "charge",
    ),
    ("经审理查明：\n一、2020年3月1日，孙大海从柜台拿走一部手机，交给冯某。\n", None),
    ("上述事实，有下列证据证实：\n1、被害人陈述，证明手机丢失。\n2、监控录像。\n", "evidence"),
    ("二、2020年4月2日，孙大海持刀拦住路人，取走现金。\n", None),
    ("上述事实，有证人证言证实。\n1.证人周某的证言，证实当晚有人呼救。他随即报警。\n", "evidence"),
    ("本院认为，孙大海一人犯数罪。", "reasoning"),
    (
        "依照《中华人民共和国刑法》第二百六十四条之规定，判决如下：\n一、被告人孙大海犯盗窃罪，判处有期徒刑一年；犯抢劫罪，判处有期徒刑三年，决定执行有期徒刑三年六个月。\n二、被告人冯某无罪。\n",
        "order",
    ),
    ("如不服本判决，可以上诉。\n审判员李建国", "procedure"),
]
APPEAL = [
    ("某市中级人民法院\n刑事裁定书\n（2021）某01刑终3号\n", "procedure"),
    ("上诉人（原审被告人）陆某，男。\n", None),
    ("某县人民法院审理陆某故意伤害一案，陆某不服，提出上诉。现已审理终结。\n", "procedure"),
    ("原判认定：2020年5月6日，陆某用木棍打断邻居的手臂。\n", None),
    ("原审法院认为，陆某故意伤害他人身体。", "reasoning"),
    (
        "依照《中华人民共和国刑法》第二百三十四条之规定，判决：被告人陆某犯故意伤害罪，判处有期徒刑八个月。\n",
        "order",
    ),
    ("陆某上诉称，量刑过重。\n经审理查明的事实与原判一致。\n", "procedure"),
    ("关于陆某的上诉理由，经查，量刑适当。\n本院认为，原判正确。", "reasoning"),
    ("裁定如下：驳回上诉，维持原判。", "order"),
]
DIVORCE = [
    ("某区人民法院\n民事判决书\n（2021）某0101民初5号\n", "procedure"),
    ("原告：何丽，女。\n被告：钱某，男。\n", None),
    ("原告何丽与被告钱某离婚纠纷一案，现已审理终结。\n", "procedure"),
    (
        "何丽向本院提出诉讼请求：判令离婚。\n钱某辩称，不同意离婚。\n本院经审理认定事实如下：双方自2018年3月起分居。\n",
        None,
    ),
    ("本院认为，感情确已破裂。", "reasoning"),
    ("判决如下：准予何丽与钱某离婚。", "order"),
]
INDICTMENT = [
    ("某县人民检察院\n起诉书\n某检刑诉〔2021〕8号\n", "procedure"),
    ("被告人唐某，男，司机。\n", None),
    ("本案由某县公安局侦查终结，以被告人唐某涉嫌危险驾驶罪移送起诉。\n", "procedure"),
    ("经依法审查查明：2021年1月2日，唐某酒后驾驶轿车。\n", None),
    ("认定上述事实的证据如下：\n1.检验报告。\n", "evidence"),
    ("本院认为，应当以危险驾驶罪追究其刑事责任。\n此致\n某县人民法院", "reasoning"),
]
TAIWAN = [
    (
        "臺灣某地方法院刑事簡易判決\n110年度簡字第12號\n被　　　告　林志明\n上列被告因傷害案件，本院判決如下：\n",
        "procedure",
    ),
    ("主　文\n林志明犯傷害罪，處拘役參拾日。\n", "order"),
    ("事實及理由\n", "procedure"),
    ("一、林志明於民國110年1月2日徒手毆打鄰居。\n", None),
    ("二、證據：被告之自白。\n", "evidence"),
    ("三、核被告所為，係犯傷害罪。\n", "reasoning"),
    ("中　華　民　國　110　年　5　月　3　日", "procedure"),
]
# Each count is weighed before the next is told, and an exhibit holds the word for a defence.
MANY_COUNTS = [
    ("某县人民法院\n刑事附带民事判决书\n（2021）某0101刑初10号\n", "procedure"),
    ("附带民事诉讼原告人于某，女。\n被告人努尔·库尔班，男。\n", None),
    (
        "某县人民检察院指控被告人努尔·库尔班犯抢劫罪，向本院提起公诉。被告人于某日到案。现已审理终结。\n",
        "procedure",
    ),
    ("经审理查明：\n", None),
    ("一、抢劫罪。\n", "charge"),
    ("2020年3月1日，被告人努尔·库尔班到店后持刀取走现金。\n", None),
    ("上述事实，有下列证据证实：\n1、被告人供述与辩解，证明其到过现场。\n", "evidence"),
    ("对其辩解不予采信。\n", "reasoning"),
    ("二、殴打于某的事实、2020年4月2日，努尔·库尔班打伤于某。\n", None),
    ("依据上述事实，本院评判如下：其辩解不能成立。", "reasoning"),
    ("判决如下：被告人努尔·库尔班犯抢劫罪，判处有期徒刑三年。", "order"),
]
# A summary judgment with no white space, which adopts the indictment that it appends.
TAIWAN_SUMMARY = [
    (
        "臺灣某地方法院刑事簡易判決110年度簡字第13號被告林志明吳小華上列被告因竊盜案件，本院判決如下：",
        "procedure",
    ),
    ("主文林志明竊盜，處拘役拾日。吳小華犯如附表所示之罪，處罰金壹仟元。", "order"),
    ("事實及理由一、本件被告為有罪之陳述，爰行簡式審判程序。二、本件犯罪事實及證據，除", "procedure"),
    ("犯罪事實欄之「3時」應更正為「4時」", None),
    ("外，均引用附件之記載。", "procedure"),
    ("三、核被告所為，係犯竊盜罪。", "reasoning"),
    (
        "中華民國110年5月3日法官陳某附錄法條：竊取他人之動產者，為竊盜罪。附件：臺灣某地方檢察署"
        "檢察官聲請簡易判決處刑書110年度偵字第7號被告林志明，茲將犯罪事實及證據並所犯法條分敘如下：犯罪事實",
        "procedure",
    ),
    ("一、林志明前因詐欺案件，經判處有期徒刑2月確定。竟於110年1月2日3時，與王某", None),
    ("（所涉竊盜罪嫌另案偵辦）", "charge"),
    ("牽走腳踏車。", None),
    ("二、案經某分局報告偵辦。", "procedure"),
    ("證據並所犯法條一、被告之自白。二、係犯竊盜罪嫌。", "evidence"),
]
TAIWAN_INDICTMENT = [
    (
        "臺灣某地方法院檢察署檢察官聲請簡易判決處刑書\n　110年度偵字第7號\n被　告　甲○○　男 30歲\n"
        "上列被告因傷害案件，茲將犯罪事實及證據\n並所犯法條分敘如下：\n　　犯 罪 事 實\n",
        "procedure",
    ),
    ("一、甲○○於民國110年1月2日徒手毆\n　　打鄰居。\n", None),
    ("二、案經鄰居告訴偵辦。\n　　", "procedure"),
    ("證據並所犯法條\n一、被告之自白。\n", "evidence"),
    ("二、核被告所為，係犯傷害罪嫌。", "charge"),
]
TAIWAN_ACQUITTAL = [
    (
        "臺灣某地方法院刑事判決\n110年度易字第5號\n被　告　林志明\n上列被告因詐欺案件，本院判決如下：\n",
        "procedure",
    ),
    ("主　文\n林志明無罪。\n", "order"),
    ("理　由\n", "procedure"),
    ("一、公訴意旨略以：", "reasoning"),
    ("林志明於民國110年1月2日將帳戶交給他人。", None),
    ("因認被告涉犯詐欺罪嫌。\n二、經查，證據不足。", "reasoning"),
]
HONG_KONG = [
    (
        "DCCC 9/2024\n香港特別行政區\n區域法院\n刑事案件2024年第9號\n香港特別行政區\n訴\n陳大文\t（第一被告人）\n判刑理由書\n",
        "procedure",
    ),
    ("1. 被告人承認一項「盜竊」罪。\n", "charge"),
    ("案情\n", "procedure"),
    ("2. 2024年1月2日，被告人在店內取走一部電話。\n", None),
    ("求情\n3. 被告人現年30歲。\n背景\n4. 他已婚。\n", "reasoning"),
    ("判刑\n5. 本席判處監禁4個月。", "order"),
]
# Under the facts, a heading of a lower level goes on with the story.
SUBHEADINGS = [
    ("CASE OF PARK v. NORLAND\n(Application no. 1/20)\nAS TO THE FACTS\n", "procedure"),
    (
        "A. The search\n1. The police searched her office.\nB. Judgment of the Court of Appeal\n2. It upheld the warrant.\n",
        None,
    ),
    ("II. RELEVANT DOMESTIC LAW\n3. A warrant needs reasons.\nTHE LAW\n4. It had none.\n", "reasoning"),
    ("FOR THESE REASONS, THE COURT, UNANIMOUSLY,\nHolds that there has been a violation.", "order"),
]
CRIMINAL_APPEAL = [
    (
        "WARNING: reporting restrictions may apply to this transcript.\nIN THE COURT OF APPEAL\nCRIMINAL DIVISION\nR E X\n- v -\nIVO  MARSH\n______\nThe facts\n",
        "procedure",
    ),
    ("1. In May the applicant was convicted of robbery. ", "charge"),
    ("He had previously been convicted of theft. He took a bag at knifepoint.\n", None),
    ("Conclusion\n2. The application is refused.", "order"),
]
ENGLISH = [
    (
        "Neutral Citation Number: [2021] EWCA Civ 9\nIN THE COURT OF APPEAL\nBetween:\n(1) Ada Park\n(2) Ivo Park\nClaimants\n- and -\nNorth Lines Ltd\nDefendant\nA. Introduction\n",
        "procedure",
    ),
    ("1. Mrs Park fell on a wet deck and sued. ", None),
    ("For the reasons below, the claim is dismissed.\n", "order"),
    ("B. The facts\n", "procedure"),
    (
        "2. In 2019 the County Court refused her application. The steward said: “It was dry. I agree that it rained.”\nThe ferry\n3. It sailed at noon.\n",
        None,
    ),
    ("C. Discussion\n4. No duty was broken.\nThe warning sign\n5. It was in view.\n", "reasoning"),
    ("D. Conclusion\n6. The claim is dismissed.", "order"),
]
DOCUMENTS = [CRIMINAL, APPEAL, DIVORCE, INDICTMENT, TAIWAN, ENGLISH]
DOCUMENTS += [
    MANY_COUNTS,
    TAIWAN_SUMMARY,
    TAIWAN_INDICTMENT,
    TAIWAN_ACQUITTAL,
    HONG_KONG,
    SUBHEADINGS,
    CRIMINAL_APPEAL,
]


def text_of(stretches):
    return "".join(words for words, _ in stretches)


@pytest.mark.parametrize(
    "stretches", DOCUMENTS, ids=lambda stretches: stretches[0][0][:12].encode("ascii", "replace")
)
def test_each_stretch_is_read_or_left_out_for_its_reason(stretches):
    text = text_of(stretches)
    case = case_from_text(text)
    assert case.text == text and parse_judgment(text).sure
    left_out = [(text[start:end].strip(), reason) for start, end, reason in case.left_out_reasons]
    assert left_out == [(words.strip(), reason) for words, reason in stretches if reason]
    assert struck_text(case, ()).split() == text_of(one for one in stretches if not one[1]).split()
    assert decision_in(case) == () and decision_in(case.changed(left_out=()))


@pytest.mark.parametrize(
    ("stretches", "parties", "question", "decision", "number"),
    [
        (CRIMINAL, ["孙大海", "冯某"], "charge", "盗窃罪、抢劫罪", "（2021）某0101刑初9号"),
        (APPEAL, ["陆某"], "charge", "故意伤害罪", "（2021）某01刑终3号"),
        (DIVORCE, ["何丽", "钱某"], "claim", "予以支持", "（2021）某0101民初5号"),
        (INDICTMENT, ["唐某"], "charge", None, "某检刑诉〔2021〕8号"),
        (TAIWAN, ["林志明"], "charge", "伤害罪", "110年度簡字第12號"),
        (MANY_COUNTS, ["努尔·库尔班"], "charge", "抢劫罪", "（2021）某0101刑初10号"),
        (TAIWAN_SUMMARY, ["林志明", "吳小華"], "charge", "窃盗罪", "110年度簡字第13號"),
        (TAIWAN_INDICTMENT, ["甲○○"], "charge", None, "110年度偵字第7號"),
        (TAIWAN_ACQUITTAL, ["林志明"], "charge", "无罪", "110年度易字第5號"),
        (HONG_KONG, ["陳大文"], "charge", None, "DCCC 9/2024"),
        (CRIMINAL_APPEAL, ["IVO MARSH"], "charge", None, ""),
        (ENGLISH, ["Ada Park", "Ivo Park", "North Lines Ltd"], "claim", "dismissed", "[2021] EWCA Civ 9"),
    ],
)
def test_the_parties_the_question_and_the_decision(stretches, parties, question, decision, number):
    parsed = parse_judgment(text_of(stretches))
    assert [person.name for person in parsed.parties] == parties
    assert (parsed.party, parsed.question, parsed.decision, parsed.case_number) == (
        parties[0],
        question,
        decision,
        number,
    )


@pytest.mark.parametrize(
    "caption",
    [
        "IN THE HIGH COURT\nCRIMINAL APPEAL NO. 12 OF 2018\nArun Rao\nAged 30, of Hill Road\n... Appellant\nVersus\nThe State\n... Respondent\n",
        "UNITED STATES COURT OF APPEALS\nNo. 18-12\nArun Rao,\nAppellant,\nv.\nThe State,\nRespondent.\n",
    ],
)
def test_captions_of_other_courts(caption):
    parsed = parse_judgment(f"{caption}He was found with a knife.\nThe appeal is dismissed.")
    assert [(person.name, person.role) for person in parsed.parties] == [
        ("Arun Rao", "appellant"),
        ("The State", "respondent"),
    ]


@pytest.mark.parametrize(
    "order",
    [
        "I find Ivo Marsh guilty of robbery. I find Ada Park not guilty.",
        "I find Park not guilty and Marsh guilty of robbery.",
    ],
)
def test_each_english_defendant_has_their_own_decision(order):
    parsed = parse_judgment(
        f"R v Ada Park and Ivo Marsh\nThe facts\nThey met at the station.\nVerdict\n{order}"
    )
    assert {one.name: parsed.decision_for(one.name) for one in parsed.parties} == {
        "Ada Park": "not guilty",
        "Ivo Marsh": "robbery",
    }


def test_a_taiwanese_judgment_without_its_annex_says_so_and_gives_nothing_away():
    parsed = parse_judgment(text_of(TAIWAN_SUMMARY[:6]).replace("犯罪事實欄之「3時」應更正為「4時」", "證據"))
    assert "No account of the facts" in parsed.caution and "竊盜" not in parsed.facts


@pytest.mark.parametrize(("column", "is_read"), [("地點", True), ("罪名及宣告刑", False)])
def test_a_table_of_counts_is_read_unless_it_gives_the_sentences(column, is_read):
    text = (
        text_of(TAIWAN).replace("徒手毆打鄰居", "毆打如附表之人")
        + f"\n法官陳某\n附表：\n編號 時間 {column}\n1 1月2日"
    )
    parsed = parse_judgment(text)
    assert ("編號" in parsed.facts, "table" not in parsed.caution) == (is_read, is_read)


def test_an_offence_whose_name_begins_with_the_word_for_by():
    text = "某法院刑事裁定书\n被告人孙某，男。\n经复核确认：孙某驾车冲撞人群。\n裁定如下：核准对被告人孙某以危险方法危害公共安全罪判处死刑。"
    assert parse_judgment(text).decision == "以危险方法危害公共安全罪"


def test_each_defendant_has_their_own_decision():
    parsed = parse_judgment(text_of(CRIMINAL))
    assert (parsed.term_for("孙大海"), parsed.decision_for("冯某"), parsed.term_for("冯某")) == (
        "有期徒刑三年六个月",
        "无罪",
        None,
    )


@pytest.mark.parametrize("stretches", [CRIMINAL, APPEAL])
def test_paragraphs_joined_by_spaces_are_read_alike(stretches):
    text = text_of(stretches)
    assert parse_judgment(text.replace("\n", " ")).facts.split() == parse_judgment(text).facts.split()


def test_a_table_of_judgments_gets_the_same_facts():
    assert read_verdict(text_of(CRIMINAL))["facts"] == (CRIMINAL[6][0] + CRIMINAL[8][0]).strip()


def test_the_findings_below_are_read_where_the_court_agrees_with_their_facts_and_evidence():
    added = "二审审理查明的事实和证据与原判认定的事实和证据一致。二审期间，陆某已向原审法院缴纳全部赔偿款。"
    text = text_of(APPEAL).replace("经审理查明的事实与原判一致。", added)
    assert "打断邻居的手臂" in parse_judgment(text).facts and "赔偿款" in parse_judgment(text).facts


def test_a_judgment_in_traditional_script_gives_a_table_the_same_articles_and_outcome():
    text = "某縣人民法院\n刑事判決書\n（2021）某01刑初1號\n經審理查明，孫某拿走手機。\n本院認為，事實清楚。依照《刑法》第二百六十四條之規定，判決如下：孫某犯盜竊罪，判處拘役一個月。"
    found = read_verdict(text)
    assert (found["facts"], found["articles"], found["outcome"]) == (
        "經審理查明，孫某拿走手機。",
        ("刑法:264",),
        True,
    )


def test_the_allegation_is_read_where_the_court_only_adopts_it():
    text = "某法院刑事判决书\n现已审理终结。\n公诉机关指控，孙某拿走冯某的手机。\n经审理查明，指控孙某犯盗窃罪的事实清楚。\n本院认为，罪名成立。"
    assert parse_judgment(text).facts == "公诉机关指控，孙某拿走冯某的手机。"


def test_a_judgment_without_headings_loses_its_order_and_says_that_it_is_unsure():
    story = " ".join(case.text for case in practice_cases("en"))
    parsed = parse_judgment(
        f"{story} In our view the trial was fair. The evidence was ample. We dismiss the appeal. No costs."
    )
    assert (parsed.facts, parsed.sure) == (story, False) and "reasoning" in parsed.caution


@pytest.mark.parametrize(
    ("sentence", "stays"),
    [
        ("Appeal dismissed.", False),
        ("We dismiss the appeal.", False),
        ("We acquit her.", False),
        ("Held: conviction quashed.", False),
        ("She is guilty of theft.", False),
        ("The court finds for the plaintiff.", False),
        ("The prosecutor argued that she is guilty of theft.", True),
        ("The judgment of the district court is therefore AFFIRMED.", False),
        ("The claim accordingly fails.", False),
        ("The court found the charge vague and granted bail.", False),
        ("In 2004 the District Court remanded her in custody.", True),
        ("On 3 May 2004 the Supreme Court dismissed her appeal.", True),
        ("The Regional Court convicted her and the prosecutor appealed.", True),
        ("Counsel submitted that the appeal should be dismissed.", True),
        ("She was dismissed from her job.", True),
        ("A co-accused was granted bail.", True),
        ("对其请求，本院予以支持。", False),
        ("被告人孙某犯盗窃罪，判处拘役三个月。", False),
        ("孙某曾因犯盗窃罪，判处拘役三个月。", True),
    ],
)
def test_sentences_that_give_the_order(sentence, stays):
    facts = f"Ann took a car. {sentence}" if sentence.isascii() else f"孙某借款未还。{sentence}"
    assert (sentence in without_orders(facts)) == (sentence in parse_judgment(facts).facts) == stays


@pytest.mark.parametrize(
    "body",
    [
        "STANDARD OF REVIEW\nWe review the law afresh. {fact}\n",
        "BACKGROUND\n1. Legal background\nAn employer must pay. {fact}\n",
        "THE FACTS\nThe warrant read:\nReasons\n{fact}\n",
        "THE FACTS\nShe was sent a\nNotice of assessment\n{fact}\n",
        "FACTS\nAnn sued in May 2019.\nANALYSIS\nTwo points arise.\nBackground\n{fact}\nLegal standard\nIt is strict.\n",
    ],
)
def test_facts_stay_under_a_heading_that_only_looks_like_reasons(body):
    fact, reasons = "Ann left her job in June.", "The claim has no merit at all. " * 20
    text = f"IN THE HIGH COURT\nAnn has brought this suit.\n{body.format(fact=fact)}DISCUSSION\n{reasons}"
    assert fact in parse_judgment(text).facts and "merit" not in parse_judgment(text).facts


def test_plain_facts_are_read_whole():
    for case in practice_cases("en") + practice_cases("zh"):
        parsed = parse_judgment(case.text)
        assert (parsed.facts, parsed.is_judgment, parsed.sure, decision_in(case)) == (
            case.text,
            False,
            True,
            (),
        )


def test_only_the_clauses_that_name_the_charge_go():
    assert parse_judgment("被告人孙某拿走手机一部，其行为已构成盗窃罪。").facts == "被告人孙某拿走手机一部，"


def test_a_named_charge_tells_the_answer_only_to_the_question_of_the_charge():
    case = Case(text="被告人孙某拿走手机。其行为已构成盗窃罪。")
    assert [case.words(span) for span in decision_in(case)] == ["其行为已构成盗窃罪。"]
    assert decision_in(case.changed(question=Question(kind="sentence"))) == ()


@pytest.mark.parametrize(
    ("facts", "party"),
    [
        ("被告人周大川推走一辆自行车，卖给被告人孙某。", "周大川"),
        ("被害人冯某回家时，被告人欧阳志强拦住去路。", "欧阳志强"),
        ("被告人资1某伙同他人窜至李某家超市。", "资1某"),
        ("The victim, Ivo Marsh, met the accused, Dana Reyes, at noon.", "Dana Reyes"),
        ("The applicant sought bail.", "the applicant"),
        ("In May, 50 bottles of Codeine Phosphate-based syrup were seized from X.", "X"),
    ],
)
def test_the_party_of_bare_facts(facts, party):
    assert parse_judgment(facts).party == party


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from(DOCUMENTS).flatmap(lambda stretches: st.lists(st.sampled_from(stretches), max_size=9)),
    st.integers(0, 30),
)
def test_any_arrangement_is_kept_whole_and_leaves_something_to_read(stretches, cut):
    text = text_of(stretches)[cut:]
    parsed = parse_judgment(text)
    parts = [part for part in parsed.outline.parts if part[0] != part[1]]
    assert "".join(text[start:end] for start, end, _ in parts) == text == parsed.case().text
    assert parsed.facts or not text.strip()


@pytest.mark.parametrize(
    ("cell", "articles"),
    [
        *(
            (f"420{joint}120B", ("420", "120B"))
            for joint in ("/", " r/w ", " and ", " & ", " ", " read with section ")
        ),
        *((cell, ("420",)) for cell in ("420 IPC", "IPC 420", "u/s 420 of the I.P.C.", "第420条")),
        ("3/4 Dowry Act", ("3 DOWRY ACT", "4 DOWRY ACT")),
        ("18 U.S.C. § 371, § 1001", ("18 U.S.C. § 371", "18 U.S.C. § 1001")),
        ("Art. 5 § 3; 120.10", ("5(3)", "120.10")),
        ("劳动合同法第十条、第四十七条", ("劳动合同法:10", "劳动合同法:47")),
        ("《刑法》第六十五条至第六十七条; 合同法:60", ("刑法:65", "刑法:66", "刑法:67", "合同法:60")),
        ("《刑法》第三百○三第二款", ("刑法:303",)),
        (
            "最高人民法院《关于某事的规定》第一条、《最高人民法院关于某事的规定》第一条",
            ("最高人民法院关于某事的规定:1",),
        ),
    ],
)
def test_every_member_of_a_citation(cell, articles):
    assert articles_in(cell) == articles


@pytest.mark.parametrize(
    ("number", "ending", "field", "value"),
    [
        (
            "刑初1",
            "判决如下：孙某犯盗窃罪，判处拘役一个月；撤销前罪所判拘役二个月，缓刑三个月中的缓刑部分。",
            "probation",
            False,
        ),
        ("刑重字第1", "判决如下：孙某犯盗窃罪，判处拘役一个月。", "outcome", True),
        ("刑终1", "判决如下：一、撤销一审判决；二、孙某无罪；三、准许检察院撤回抗诉。", "appeal", "varied"),
        (
            "刑初1",
            "依照《刑法》第六十四条“应予追缴。依第九条处理。”、第六十七条之规定，判决如下：孙某无罪。",
            "articles",
            ("刑法:64", "刑法:67"),
        ),
    ],
)
def test_orders_that_are_easily_misread(number, ending, field, value):
    text = f"某法院\n刑事判决书\n（2021）某01{number}号\n经审理查明，孙某拿走手机。\n本院认为，事实清楚。{ending}"
    assert read_verdict(text)[field] == value
