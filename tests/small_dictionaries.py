"""One small, model-written dictionary in every format. `OUTLINE` is what each of them says."""

import json

MONEY, BRANCH, RIVER = "a firm that lends money", "one of its offices", "land beside a river"
TILT, RELY, SEAL = "to tilt in a turn", "to rely on", "a sea mammal"
EXAMPLE = "The bank lent us money."
# The word, the POS, the homograph number, and the senses: definition, examples, phrase and subsenses.
OUTLINE = [
    ("bank", "n", "1", [(MONEY, [EXAMPLE], "", [(BRANCH, [], "", [])]), (RIVER, [], "", [])]),
    ("bank", "v", "2", [(TILT, [], "", []), (RELY, [], "bank on", [])]),
    ("seal", "n", "", [(SEAL, [], "", [])]),
]

TABLE = f"""word,pos,homograph,sense,parent,expression,definition,example,synonyms
bank,noun,1,money,,,{MONEY},{EXAMPLE},
bank,noun,1,branch,money,,{BRANCH},,
bank,noun,1,river,,,{RIVER},,shore
bank,verb,2,tilt,,,{TILT},,
bank,verb,2,rely,,bank on,{RELY},,
seal,noun,,animal,,,{SEAL},,
"""

LEX_0 = f"""<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>
<entry xml:id="bank_n" xml:lang="en"><form type="lemma"><orth>bank</orth><pron>bank</pron></form>
  <lbl type="homNum">1</lbl><form type="inflected"><orth>banks</orth></form>
  <gramGrp><gram type="pos">noun</gram></gramGrp>
  <sense xml:id="money" n="1"><def xml:lang="de">Geldinstitut</def><def>{MONEY}</def>
    <cit type="example"><quote>{EXAMPLE}</quote><bibl>A letter</bibl>
      <cit type="translation" xml:lang="de"><quote>Die Bank lieh uns Geld.</quote></cit></cit>
    <sense xml:id="branch"><num>a)</num><def>{BRANCH}</def></sense></sense>
  <sense xml:id="river"><def>{RIVER}</def><xr type="synonymy"><lbl>also</lbl><ref>shore</ref></xr></sense></entry>
<entry xml:id="bank_v" xml:lang="en"><form type="lemma"><orth>bank²</orth></form>
  <gramGrp><gram type="pos">verb</gram></gramGrp><sense xml:id="tilt"><def>{TILT}</def></sense>
  <entry type="relatedEntry" xml:id="bank_on"><form type="lemma"><orth><ref type="oRef">~</ref> on</orth></form>
    <sense xml:id="rely"><def>{RELY}</def></sense></entry></entry>
<entry xml:lang="en"><form type="lemma"><orth>seal</orth></form><gramGrp><gram type="pos">n</gram></gramGrp>
  <sense xml:id="animal"><def>{SEAL}</def></sense></entry>
</body></text></TEI>
"""

P5 = f"""<TEI><text><body><superEntry>
<entry><form><orth>bank</orth></form>
  <hom n="1"><gramGrp><pos>n.</pos></gramGrp>
    <sense n="1"><def>{MONEY}</def><eg><q>The ~ lent us money.</q></eg><sense n="a"><def>{BRANCH}</def></sense></sense>
    <sense n="2"><cit type="trans"><quote>{RIVER}</quote></cit><usg type="syn">shore</usg></sense></hom>
  <hom n="2"><gramGrp><pos>vi.</pos></gramGrp><sense><def>{TILT}</def></sense></hom>
  <re><form><orth><oRef/> on</orth></form><def>{RELY}</def></re></entry></superEntry>
<entryFree><form><orth>seal</orth></form>, <gen>m.</gen> <def>{SEAL}</def></entryFree>
</body></text></TEI>
"""

DMLEX_XML = f"""<lexicographicResource xmlns="http://docs.oasis-open.org/lexidma/ns/dmlex-1.0" langCode="en">
<entry id="bank_on"><headword>bank on</headword>
  <sense id="rely"><definition><text>{RELY}</text></definition></sense></entry>
<entry id="bank_n" homographNumber="1"><headword>bank</headword><partOfSpeech tag="noun"/>
  <sense id="money"><definition><text>{MONEY}</text></definition><example><text>{EXAMPLE}</text></example></sense>
  <sense id="branch"><definition><text>{BRANCH}</text></definition></sense>
  <sense id="river"><headwordTranslation><text>{RIVER}</text><partOfSpeech tag="verb"/></headwordTranslation></sense>
</entry>
<entry id="bank_v" homographNumber="2"><headword>bank</headword><partOfSpeech tag="verb"/>
  <sense id="tilt"><indicator>{TILT}</indicator></sense></entry>
<entry><headword>seal</headword><partOfSpeech tag="n"/>
  <sense id="animal"><definition><text>{SEAL}</text></definition></sense></entry>
<entry id="shore"><headword>shore</headword></entry>
<relation type="subsensing"><member role="sub" ref="branch"/><member role="super" ref="money"/></relation>
<relation type="subentrying"><member role="container" ref="bank_v"/><member role="subentry" ref="bank_on"/></relation>
<relation type="synonyms"><member ref="river"/><member ref="shore"/></relation>
</lexicographicResource>
"""


def _dmlex_entry(id, word, pos, homograph, **definitions):
    senses = [
        {"id": id, "definitions": [{"text": text}], "examples": [{"text": EXAMPLE}] * (text == MONEY)}
        for id, text in definitions.items()
    ]
    return {"id": id, "headword": word, "homographNumber": homograph, "partsOfSpeech": [pos], "senses": senses}


DMLEX_JSON = json.dumps(
    {
        "relations": [
            {"type": "subsensing", "members": [{"role": "super", "ref": "money"}, {"role": "sub", "ref": "branch"}]},
            {"type": "subentrying", "members": [{"ref": "bank_v"}, {"ref": "bank_on"}]},
            {"type": "synonyms", "members": [{"ref": "river"}, {"ref": "shore"}]},
        ],
        "entries": [
            _dmlex_entry("bank_n", "bank", "noun", 1, money=MONEY, branch=BRANCH, river=RIVER),
            _dmlex_entry("bank_v", "bank", "verb", 2, tilt=TILT),
            _dmlex_entry("bank_on", "bank on", "idiom", None, rely=RELY),
            _dmlex_entry("seal", "seal", "noun", None, animal=SEAL),
            _dmlex_entry("shore", "shore", "noun", None),
        ],
        "langCode": "en",
    },
    indent=1,
)

NVH = f"""lexicographicResource: http://example.com
  langCode: en
  # A comment.
  entry: bank
    homograph: 1
    pos: noun
    sense:
      definition: {MONEY}
      example: {EXAMPLE}
        label: formal
    sense: office
      definition: {BRANCH}
    sense
      id: river
      de_translation: Ufer
      en_translation: {RIVER}

  entry: bank
    homograph: 2
    pos: verb
    sense: {TILT}
  entry: bank on
    sense:
      definition: {RELY}
  entry: seal
    pos: noun
    sense:
      definition: {SEAL}
  entry: shore
  relation: subsensing
    super_member: /bank~1~noun/sense/0~{MONEY.replace(" ", "%20")}
    sub_member: http://example.com/entry/bank~1~noun/sense/office
  relation: subentrying
    container_member: /bank~2~verb
    subentry_member: /bank%20on
  relation: synonyms
    member: river
    member: /shore
"""


def _form(text, language="en"):
    return f'<form lang="{language}"><text>{text}</text></form>'


LIFT = f"""<lift version="0.13">
<entry id="bank_n" order="1"><lexical-unit>{_form("ban-")}</lexical-unit><citation>{_form("bank")}</citation>
  <sense id="money"><grammatical-info value="Noun"/><gloss lang="en"><text>lender</text></gloss>
    <definition>{_form("Geldinstitut", "de")}{_form(MONEY)}</definition>
    <example>{_form("The <span>bank</span> lent us money.")}<translation>{_form("Die Bank", "de")}</translation>
    </example><subsense id="branch"><definition>{_form(BRANCH)}</definition></subsense></sense>
  <sense id="river"><grammatical-info value="Noun"/><gloss lang="en"><text>{RIVER}</text></gloss>
    <relation type="Synonyms" ref="shore"/></sense></entry>
<entry id="bank_v" guid="g2" order="2"><lexical-unit>{_form("bank")}</lexical-unit>
  <sense id="tilt"><grammatical-info value="Verb"/><definition>{_form(TILT)}</definition></sense></entry>
<entry id="bank_on"><lexical-unit>{_form("bank on")}</lexical-unit>
  <relation type="_component-lexeme" ref="g2"><trait name="is-primary" value="true"/></relation>
  <relation type="_component-lexeme" ref="seal"/>
  <sense id="rely"><definition>{_form(RELY)}</definition></sense></entry>
<entry id="seal"><lexical-unit>{_form("seal")}</lexical-unit>
  <sense id="animal"><grammatical-info value="Noun"/><definition>{_form(SEAL)}</definition></sense></entry>
<entry id="shore"><lexical-unit>{_form("shore")}</lexical-unit></entry>
<entry id="gone" dateDeleted="2020-01-01T00:00:00Z"><lexical-unit>{_form("seal")}</lexical-unit>
  <sense><definition>{_form("a stamp")}</definition></sense></entry>
</lift>
"""

MDF = rf"""\_sh v3.0  400  MDF 4.0

\lx bank
\hm 1
\ps n
\sn 1
\ge lender
\de a firm that
lends money
\xv The |fv{{bank}} lent us money.
\xe A translation.
\sn 1.1
\de {BRANCH}
\sn 2
\ge {RIVER.replace(" ", "_")}
\gn tepi
\sy shore2

\lx bank
\hm 2
\ps vi
\de {TILT}
\se bank on
\ps idiom
\de {RELY}
\dt 01/Jan/2020

\lx seal
\sn 1
\ps_Eng Noun
\d_Mal anjing laut
\d_Eng {SEAL}
"""

WITH_IDS = {"table.csv": TABLE, "lex0.xml": LEX_0, "dmlex.xml": DMLEX_XML, "dmlex.json": DMLEX_JSON, "a.lift": LIFT}
FILES = {**WITH_IDS, "p5.tei": P5, "dmlex.nvh": NVH, "mdf.txt": MDF}


def _outline(senses):
    return [(one.definition, one.dictionary_examples, one.expression, _outline(one.subsenses)) for one in senses]


def outline(dictionary):
    return [(entry.word, entry.pos, entry.homograph, _outline(entry.senses)) for entry in dictionary.entries]
