"""The words by which columns, languages and topics are known."""

# The plain names are enough to suspect a header on their own.
PLAIN_WORD = """palabra palabras word words término términos term terms vocablo vocabulario
    vocabulary palabraofrase wordorphrase frases phrases refranes sayings vocablos vocab headword
    lemma palabrasecreta secretword keyword"""
PLAIN_HINT = """pista pistas hint hints clue clues definición definiciones definition definitions
    significado meaning descripción description significados meanings"""
WORD = """frase phrase refrán saying expresión respuesta answer solución solution secreto secret
    concepto concept front texto text nombre name anverso expression respuestas answers mot mots
    wort wörter vokabel parola parole palavra palavras paraula woord słowo слово слова λέξη"""
HINT = """ayuda help traducción translation explicación explanation back traducciones translations
    reverso gloss glosa acertijo adivinanza riddle indice traduction hinweis bedeutung übersetzung
    indizio suggerimento definizione traduzione dica dicas tradução definição traducció definició
    vertaling tłumaczenie подсказка перевод значение μετάφραση ορισμός"""
# As often a word of the list as a column's name: they count once the row is known for a header.
LOOSE_WORD = """lema entrada entry forma form token item infinitivo infinitive verbo verb sustantivo
    noun adjetivo adjective verbos verbs sustantivos nouns adjetivos adjectives frente source
    original w nom nomen substantiv"""
LOOSE_HINT = "def desc tip prompt equivalente equivalent dorso target translated h"
QUESTION = "pregunta preguntas question questions enunciado q"
ANSWER = "respuesta respuestas answer answers opción option choice correct correcta"
EXAMPLE = """ejemplo ejemplos example examples oración oraciones sentence sentences contexto context
    uso usage sample exemple beispiel esempio exemplo пример"""
TOPIC = """tema temas topic topics theme categoría categorías category categories unidad unit
    lección lesson capítulo chapter sección section semana week grupo group deck mazo"""
OTHER = """n no nº nro num numero number id nivel level dificultad difficulty fecha date tipo type
    idioma language puntos points curso grade autor author alumno student nota notas note notes
    observaciones remarks comentario comentarios comment comments"""
LOOSE_OTHER = """uuid guid uid index idx código code orden order rank ranking rango puesto posición
    position frecuencia frequency freq frec count conteo recuento apariciones ocurrencias
    occurrences veces total zipf score cefr mcer pos partofspeech clase class gramatical género
    gender artículo article plural pronunciación pronunciation ipa fonética phonetic phonetics
    transcripción transcription pinyin romaji reading incorrect incorrecta wrong time tiempo
    sinónimos synonyms antónimos antonyms audio sound imagen image img picture foto emoji icon icono
    url link enlace tag tags etiqueta etiquetas página page longitud length letras letters sílabas
    syllables lang locale version meta metadata info status estado created updated"""
# "Palabra en inglés", "Word or phrase"
FILLERS = "de del la el en al a o y of the in or and to for"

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
# A numbered list that begins so teaches the numbers.
ONE = "uno one un eins um"
# With a number after it, it begins a section.
SECTIONS = f"""{TOPIC} nivel level parte part módulo module día day página page lista list set
    bloque leçon unité chapitre lektion kapitel lezione unità lição unidade lliçó unitat
    period periodo"""
