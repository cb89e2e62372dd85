<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.solitaire_qt.SolitaireQt</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Solitaire Qt</name>
  <summary>FreeCell, Chameleon and their relatives, with a solver that coaches you</summary>
  <summary xml:lang="ru">«Свободная ячейка», «Хамелеон» и родственные пасьянсы с решателем-тренером</summary>
  <description>
    <p>Fifteen games of patience, among them FreeCell, Chameleon, Klondike, Spider, Yukon, Canfield and Forty Thieves. FreeCell deals have their classic numbers.</p>
    <p xml:lang="ru">Пятнадцать пасьянсов, в том числе «Свободная ячейка», «Хамелеон», «Косынка», «Паук», «Юкон», «Кэнфилд» и «Сорок разбойников». У раскладов «Свободной ячейки» классические номера.</p>
    <p>A coach gives hints, says whether you can still win, and shows where you went wrong. Where cards are hidden, it judges by the cards that you have seen, and tells your mistakes from bad luck. Your mistakes come back as puzzles, and any position can be set up and analysed.</p>
    <p xml:lang="ru">Тренер даёт подсказки, сообщает, можно ли ещё выиграть, и показывает, где была ошибка. При закрытых картах он судит только по уже вышедшим и отличает ошибки от невезения. Ваши ошибки становятся задачами, а любую позицию можно расставить и проанализировать.</p>
    <p>Play with the mouse or the keyboard, in large print if you like, and under your own house rules. The game is saved after every move.</p>
    <p xml:lang="ru">Играть можно мышью или с клавиатуры, с крупными картами и по своим правилам. Партия сохраняется после каждого хода.</p>
  </description>
  <developer id="org.solitaire-qt">
    <name>The Solitaire Qt developers</name>
  </developer>
  <launchable type="desktop-id">org.solitaire_qt.SolitaireQt.desktop</launchable>
  <provides>
    <binary>solitaire-qt</binary>
    <mediatype>application/x-solitaire-qt</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
