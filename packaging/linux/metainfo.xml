<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>GameHub</name>
  <summary>Play Ahorcado and Subtexto around one laptop</summary>
  <summary xml:lang="es">Juega al Ahorcado y a Subtexto en una sola pantalla</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Two games for a table that passes one laptop around, in Spanish and English. Ahorcado is hangman in four variants. In Subtexto you draw a clue that only the player who shares your word should understand.</p>
    <p xml:lang="es">Dos juegos para un grupo que comparte una sola pantalla, en español y en inglés. El Ahorcado tiene cuatro variantes. En Subtexto dibujas una pista que solo debería entender quien tiene tu misma palabra.</p>
    <p>Every move is saved, so a match can go on another day. Players can also join from their phones, on the same Wi-Fi. It needs no account and no internet.</p>
    <p xml:lang="es">Cada jugada se guarda, así que la partida puede seguir otro día. También se puede jugar desde los teléfonos, en la misma red wifi. No necesita cuenta ni internet.</p>
  </description>
  <launchable type="desktop-id">gamehub.desktop</launchable>
  <provides>
    <binary>gamehub</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
