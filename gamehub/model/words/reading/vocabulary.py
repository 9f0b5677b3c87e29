"""The words by which columns, topics and kinds of cell are known. The likeliest come first."""

# The plain names are enough to suspect a header on their own.
PLAIN_WORD = """palabra palabras word words término términos term terms vocablo vocabulario
    vocabulary palabraofrase wordorphrase frases phrases refranes sayings vocablos vocab headword
    lemma palabrasecreta secretword keyword"""
PLAIN_HINT = """pista pistas hint hints clue clues definición definiciones definition definitions
    significado meaning descripción description significados meanings"""
WORD = """frase phrase refrán saying expresión respuesta answer solución solution secreto secret
    concepto concept front texto text nombre name anverso expression respuestas answers mot mots
    wort wörter vokabel parola parole palavra palavras paraula woord słowo слово слова λέξη"""
HINT = """ayuda help traducción translation explicación explanation pregunta question back
    traducciones translations reverso gloss glosa preguntas questions acertijo adivinanza riddle
    indice traduction hinweis bedeutung übersetzung indizio suggerimento definizione traduzione dica
    dicas tradução definição traducció definició vertaling tłumaczenie подсказка перевод значение
    μετάφραση ορισμός"""
# As often a word of the list as a column's name: they count once the row is known for a header.
LOOSE_WORD = """lema entrada entry forma form token item infinitivo infinitive verbo verb sustantivo
    noun adjetivo adjective verbos verbs sustantivos nouns adjetivos adjectives frente source
    original w"""
LOOSE_HINT = "def desc tip prompt equivalente equivalent dorso target translated h"
# Sides of a card, which say less than the cells do about which is the word.
SIDES = "front back anverso reverso frente dorso pregunta question respuesta answer"
EXAMPLE = """ejemplo ejemplos example examples oración oraciones sentence sentences contexto context
    uso usage sample exemple beispiel esempio exemplo пример"""
OTHER = """n no nº nro num numero number id categoría category tema topic theme nivel level
    dificultad difficulty fecha date unidad unit lección lesson tipo type idioma language puntos
    points curso grade autor author alumno student nota notas note notes observaciones remarks
    comentario comentarios comment comments"""
LOOSE_OTHER = """uuid guid uid index idx código code orden order rank ranking rango puesto posición
    position frecuencia frequency freq frec count conteo recuento apariciones ocurrencias
    occurrences veces total zipf score cefr mcer pos partofspeech clase class gramatical género
    gender artículo article plural pronunciación pronunciation ipa fonética phonetic phonetics
    transcripción transcription audio sound imagen image img picture foto emoji icon icono url link
    enlace tag tags etiqueta etiquetas deck mazo grupo group semana week capítulo chapter página
    page longitud length letras letters sílabas syllables lang locale version meta metadata info
    categorías categories status estado created updated"""
# "Palabra en inglés", "Word or phrase"
FILLERS = "de del la el en al a o y of the in or and to for"
# Keys under which a JSON file keeps its list.
LISTS = """lista list listas lists items entries entradas cards tarjetas flashcards data datos rows
    wordlist results elementos"""
TITLES = "título title nombre name tema topic categoría category"

# A language's code comes first, then other short forms after a slash, then its names.
LANGUAGES = """
    es spa esp sp / español española castellano spanish espagnol spanisch spagnolo espanhol
        castellà spaans hiszpański spanska spansk spaniolă španělština испанский ισπανικά
    en eng ing / inglés inglesa english anglais englisch inglese anglès engels angielski
        английский αγγλικά
    fr fra fre / francés french français französisch francese французский γαλλικά
    de deu ger / alemán german deutsch allemand tedesco alemão немецкий γερμανικά
    it ita / italiano italian italien italienisch итальянский
    pt / portugués portuguese portugais portugiesisch portoghese
    ca / catalán catalan català valenciano valencià
    gl / gallego galego galician
    eu / euskera euskara vasco basque
    nl / neerlandés holandés dutch nederlands
    pl / polaco polish polski
    cs / checo czech čeština
    sk / eslovaco slovak slovenčina
    sl / esloveno slovene slovenian slovenščina
    hr / croata croatian hrvatski
    hu / húngaro hungarian magyar
    ro / rumano romanian română
    sv / sueco swedish svenska
    nb / noruego norwegian norsk
    da / danés danish dansk
    fi / finés finlandés finnish suomi
    et / estonio estonian eesti
    lv / letón latvian latviešu
    lt / lituano lithuanian lietuvių
    isl / islandés icelandic íslenska
    ga / irlandés irish gaeilge
    cy / galés welsh cymraeg
    tr / turco turkish türkçe
    lat / latín latina
    eo / esperanto
    ell / griego greek ελληνικά
    ru rus / ruso russian русский russe russisch
    uk / ucraniano ukrainian українська
    bg / búlgaro bulgarian български
    sr / serbio serbian српски srpski
    zh / chino chinese mandarín hanzi 中文
    ja jp / japonés japanese kanji 日本語
    ko / coreano korean 한국어
    ar / árabe arabic العربية
    heb / hebreo hebrew
    hin / hindi
    qu / quechua
    nah / náhuatl
    gn / guaraní
"""

LEVELS = """fácil fáciles medio media medias intermedio difícil difíciles normal básico avanzado
    principiante easy medium hard difficult basic beginner intermediate advanced"""
TOPICS = f"""{LEVELS} animales frutas verduras colores países ciudades capitales deportes comida
    comidas alimentos bebidas profesiones oficios ropa familia cuerpo objetos plantas flores
    películas números meses días verbos sustantivos adjetivos adverbios saludos transportes
    instrumentos naturaleza tecnología lugares muebles aves mamíferos insectos refranes dichos
    cine música ciencia geografía historia animals
    fruits vegetables colors colours countries cities capitals sports food foods drinks jobs
    professions clothes clothing family body objects plants flowers movies films numbers months days
    verbs nouns adjectives adverbs greetings transport vehicles instruments nature technology places
    furniture birds mammals insects sayings"""
# What a column may be of. Two of one language are a header; one of each, a translation.
SUBJECTS = (
    """país capital ciudad continente animal sonido cría fruta color objeto cosa elemento símbolo
    profesión lugar autor obra película personaje sinónimo antónimo contrario singular plural
    masculino femenino presente pasado participio verbo infinitivo gentilicio nacionalidad""",
    """country capital city continent animal sound fruit color colour object thing element symbol
    job place author book movie character synonym antonym opposite singular plural masculine
    feminine present past participle verb infinitive nationality""",
)
# A line that has none of these is seldom a phrase.
LITTLE_WORDS = """a al con de del el en es la las lo los me mi no o para por que se sin su te tu un
    una y an and are as at be for i in is it my not of on or the to with you your"""
REMARKS = "nota note fuente source autor author total importante important instrucciones tags"
GRAMMAR = """sustantivo nombre verbo adjetivo adverbio pronombre preposición conjunción artículo
    interjección determinante noun verb adjective adverb pronoun preposition conjunction article
    interjection determiner n v adj adv prep conj pron art det sust s m f mf nm nf sm sf vt vi masc
    fem masculino femenino masculine feminine el la los las der die das le"""
# How the names of numbers begin.
NUMBERS = """cero$ uno$ dos$ tres$ cuatro cinco siete ocho nueve seis diez once$ doce$ trece catorce
    quince dieci veint treinta cuarenta cincuenta sesenta setenta ochenta noventa cien$ ciento mil$
    doscientos trescientos quinientos zero one$ two three four five six seven eight nine ten$ eleven
    twelve thirt fift twenty forty hundred thousand deux trois quatre cinq sept$ huit neuf dix vingt
    eins zwei drei vier$ funf sechs sieben acht neun zehn due$ tre$ quattro sette otto nove$ dois"""
