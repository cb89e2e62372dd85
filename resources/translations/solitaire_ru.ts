<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
  <context>
    <name>solitaire</name>
    <message>
      <source>Finish a suit.</source>
      <translation>Соберите масть.</translation>
    </message>
    <message>
      <source>Bring out the reserve's {card}.</source>
      <translation>Выведите {card} из резерва.</translation>
    </message>
    <message>
      <source>Turn up the card under {card}.</source>
      <translation>Откройте карту под {card}.</translation>
    </message>
    <message>
      <source>Empty a column.</source>
      <translation>Освободите столбец.</translation>
    </message>
    <message>
      <source>Send {card} up.</source>
      <translation>Уберите {card} наверх.</translation>
    </message>
    <message>
      <source>Put {card} on {other}.</source>
      <translation>Положите {card} на {other}.</translation>
    </message>
    <message>
      <source>Bring {card} into play.</source>
      <translation>Сыграйте {card}.</translation>
    </message>
    <message>
      <source>Get {card} out of its cell.</source>
      <translation>Выведите {card} из ячейки.</translation>
    </message>
    <message>
      <source>Free {card}.</source>
      <translation>Освободите {card}.</translation>
    </message>
    <message>
      <source>Get the columns ready, then deal a row.</source>
      <translation>Подготовьте столбцы, затем сдайте новый ряд.</translation>
    </message>
    <message>
      <source>Play what should be played, then turn the stock.</source>
      <translation>Сделайте нужные ходы, затем откройте следующую карту.</translation>
    </message>
    <message>
      <source>Play what should be played, then redeal.</source>
      <translation>Сделайте нужные ходы, затем переверните сброс.</translation>
    </message>
    <message>
      <source>The suit is finished.</source>
      <translation>Масть собрана.</translation>
    </message>
    <message>
      <source>{card} has left the reserve.</source>
      <translation>Карта {card} вышла из резерва.</translation>
    </message>
    <message>
      <source>The card is turned up.</source>
      <translation>Карта открыта.</translation>
    </message>
    <message>
      <source>A column is empty.</source>
      <translation>Столбец свободен.</translation>
    </message>
    <message>
      <source>{card} is up.</source>
      <translation>Карта {card} наверху.</translation>
    </message>
    <message>
      <source>{card} is on {other}.</source>
      <translation>{card} лежит на {other}.</translation>
    </message>
    <message>
      <source>{card} is in play.</source>
      <translation>Карта {card} сыграна.</translation>
    </message>
    <message>
      <source>{card} has left its cell.</source>
      <translation>{card} больше не занимает ячейку.</translation>
    </message>
    <message>
      <source>{card} is free.</source>
      <translation>Карта {card} свободна.</translation>
    </message>
    <message>
      <source>The row is dealt.</source>
      <translation>Ряд сдан.</translation>
    </message>
    <message>
      <source>The stock is turned.</source>
      <translation>Следующая карта открыта.</translation>
    </message>
    <message>
      <source>The waste is turned over.</source>
      <translation>Сброс перевёрнут.</translation>
    </message>
    <message>
      <source>{other} then gives {card} a place.</source>
      <translation>Потом на {other} ляжет {card}.</translation>
    </message>
    <message>
      <source>It wins the game.</source>
      <translation>Этот ход выигрывает партию.</translation>
    </message>
    <message>
      <source>After it, all the remaining cards can go up.</source>
      <translation>После этого все оставшиеся карты уйдут наверх.</translation>
    </message>
    <message>
      <source>It sets the base rank.</source>
      <translation>Этот ход задаёт базовый ранг.</translation>
    </message>
    <message>
      <source>It brings out the next reserve card.</source>
      <translation>Так откроется следующая карта резерва.</translation>
    </message>
    <message>
      <source>It uses up the reserve.</source>
      <translation>На этом резерв закончится.</translation>
    </message>
    <message>
      <source>It empties a column, which brings out the next reserve card.</source>
      <translation>Столбец освободится, и в него ляжет карта из резерва.</translation>
    </message>
    <message>
      <source>It turns up a face-down card.</source>
      <translation>Так вы откроете ещё одну карту.</translation>
    </message>
    <message>
      <source>It finishes a suit.</source>
      <translation>Так вы соберёте масть целиком.</translation>
    </message>
    <message>
      <source>It makes one run of clubs, from {other} down to {card}.</source>
      <translation>Получится одна трефовая цепочка: от {other} до {card}.</translation>
    </message>
    <message>
      <source>It makes one run of diamonds, from {other} down to {card}.</source>
      <translation>Получится одна бубновая цепочка: от {other} до {card}.</translation>
    </message>
    <message>
      <source>It makes one run of hearts, from {other} down to {card}.</source>
      <translation>Получится одна червовая цепочка: от {other} до {card}.</translation>
    </message>
    <message>
      <source>It makes one run of spades, from {other} down to {card}.</source>
      <translation>Получится одна пиковая цепочка: от {other} до {card}.</translation>
    </message>
    <message>
      <source>It frees {other} to join {card}, of its own suit.</source>
      <translation>Тогда {other} сможет лечь в масть, на {card}.</translation>
    </message>
    <message>
      <source>It helps to free {other}, which can then join {card}.</source>
      <translation>Так вы подберётесь к {other}, чтобы положить эту карту в масть, на {card}.</translation>
    </message>
    <message>
      <source>It fills an empty column, so that the stock can be dealt.</source>
      <translation>Пустой столбец нужно заполнить, чтобы сдать новый ряд.</translation>
    </message>
    <message>
      <source>It makes a longer run of one suit, from {other} down to {card}.</source>
      <translation>Цепочка в масть станет длиннее: от {other} до {card}.</translation>
    </message>
    <message>
      <source>No move is left that would join a suit or turn up a card.</source>
      <translation>Ходов, которые соединяют масть или открывают карту, не осталось.</translation>
    </message>
    <message>
      <source>It brings new cards into play.</source>
      <translation>В игру войдут новые карты.</translation>
    </message>
    <message>
      <source>It uncovers {other}.</source>
      <translation>Так откроется {other}.</translation>
    </message>
    <message>
      <source>It frees {other}.</source>
      <translation>Так освободится {other}.</translation>
    </message>
    <message>
      <source>It frees {other} for the foundation.</source>
      <translation>Так {other} освободится и сможет уйти наверх.</translation>
    </message>
    <message>
      <source>It frees {other}, which will soon be due on the foundation.</source>
      <translation>Так освободится {other}: эта карта скоро пойдёт наверх.</translation>
    </message>
    <message>
      <source>It frees {other}, which can then go on {card}.</source>
      <translation>Тогда {other} сможет лечь на {card}.</translation>
    </message>
    <message>
      <source>It uncovers {other}, the only place for {card}.</source>
      <translation>Так откроется {other} — единственное место для {card}.</translation>
    </message>
    <message>
      <source>It uncovers {other}, so that {card} can go on it.</source>
      <translation>Тогда {card} можно будет положить на {other}.</translation>
    </message>
    <message>
      <source>It helps to free {other} for the foundation.</source>
      <translation>Так вы подберётесь к {other}: эту карту пора убирать наверх.</translation>
    </message>
    <message>
      <source>It prepares the way for {other} to go up.</source>
      <translation>Это поможет убрать {other} наверх.</translation>
    </message>
    <message>
      <source>It helps to uncover {other}, so that {card} can go on it.</source>
      <translation>Так вы подберётесь к {other}, чтобы положить на эту карту {card}.</translation>
    </message>
    <message>
      <source>It helps to reach a face-down card.</source>
      <translation>Так вы подберётесь к закрытой карте.</translation>
    </message>
    <message>
      <source>It helps to empty a column.</source>
      <translation>Это поможет освободить столбец.</translation>
    </message>
    <message>
      <source>It empties a column.</source>
      <translation>Появится пустой столбец.</translation>
    </message>
    <message>
      <source>It empties a column for {other}.</source>
      <translation>Появится пустой столбец для {other}.</translation>
    </message>
    <message>
      <source>It frees a cell.</source>
      <translation>Так освободится ячейка.</translation>
    </message>
    <message>
      <source>It frees a cell for {other}.</source>
      <translation>Так освободится ячейка для {other}.</translation>
    </message>
    <message>
      <source>It makes room to move the run that starts with {other}.</source>
      <translation>Так хватит места, чтобы перенести {other} вместе с цепочкой.</translation>
    </message>
    <message>
      <source>It makes a place for {other}.</source>
      <translation>Так появится место для {other}.</translation>
    </message>
    <message>
      <source>It makes a place for {other} from the reserve.</source>
      <translation>Так появится место для {other} из резерва.</translation>
    </message>
    <message>
      <source>It helps to build a place for {other} from the reserve.</source>
      <translation>Так вы подготовите место для {other} из резерва.</translation>
    </message>
    <message>
      <source>It gives a place to {other}, which has none.</source>
      <translation>Так появится место для {other}: пока эту карту некуда положить.</translation>
    </message>
    <message>
      <source>It keeps {card} at hand until it can go up.</source>
      <translation>Так {card} будет под рукой, когда подойдёт очередь.</translation>
    </message>
    <message>
      <source>No redeal is left, so the next turn would cover {card} in the waste.</source>
      <translation>Пересдач не осталось: если листать дальше, {card} окажется под другими картами.</translation>
    </message>
    <message>
      <source>With {card} gone from the waste, the next pass will show other cards.</source>
      <translation>Без {card} в сбросе на следующем проходе откроются другие карты.</translation>
    </message>
    <message>
      <source>It brings {card} into play.</source>
      <translation>Так {card} войдёт в игру.</translation>
    </message>
    <message>
      <source>It lets {other} go up next.</source>
      <translation>Потом можно будет убрать и {other}.</translation>
    </message>
    <message>
      <source>It brings {other} nearer to its turn to go up.</source>
      <translation>Так быстрее дойдёт очередь до {other}.</translation>
    </message>
    <message>
      <source>{card} is no longer needed to hold another card.</source>
      <translation>На {card} класть уже нечего.</translation>
    </message>
    <message>
      <source>It starts a foundation.</source>
      <translation>С этой карты начинается масть.</translation>
    </message>
    <message>
      <source>It puts one more card on the foundation.</source>
      <translation>Наверху станет на одну карту больше.</translation>
    </message>
    <message>
      <source>You will reach {card}, which can go up.</source>
      <translation>Выйдет {card} — и сразу наверх.</translation>
    </message>
    <message>
      <source>You will reach {card}, which can go on {other}.</source>
      <translation>Выйдет {card} и ляжет на {other}.</translation>
    </message>
    <message>
      <source>You will reach {card}, which can fill an empty column.</source>
      <translation>Выйдет {card} и займёт пустой столбец.</translation>
    </message>
    <message>
      <source>You will reach {card}, for which a place can be made.</source>
      <translation>Выйдет {card}: этой карте найдётся место.</translation>
    </message>
    <message>
      <source>It is best to see more of the stock first.</source>
      <translation>Стоит узнать, что дальше в колоде.</translation>
    </message>
    <message>
      <source>No card on the table has a useful move.</source>
      <translation>Других полезных ходов нет.</translation>
    </message>
    <message>
      <source>Peeking at hidden cards.</source>
      <translation>Тренер заглянул в закрытые карты.</translation>
    </message>
    <message>
      <source>A guess from the cards seen.</source>
      <translation>Это догадка по известным картам.</translation>
    </message>
    <message>
      <source>This position is lost. To play on all the same:</source>
      <translation>Здесь уже не выиграть. Но доиграть можно:</translation>
    </message>
    <message>
      <source>By the cards seen, this game is all but lost. To play on all the same:</source>
      <translation>Судя по известным картам, шансов почти нет. Но доиграть можно:</translation>
    </message>
    <message>
      <source>The solver has no answer, so this move may not win.</source>
      <translation>Точного ответа нет: этот ход может и не выиграть.</translation>
    </message>
    <message>
      <source>This move relies on hidden cards.</source>
      <translation>Этот ход не найти, не зная закрытых карт.</translation>
    </message>
    <message>
      <source>Here is the next best move.</source>
      <translation>Вот следующий по силе ход.</translation>
    </message>
    <message>
      <source>No other good move was found.</source>
      <translation>Другого хорошего хода не нашлось.</translation>
    </message>
    <message>
      <source>No useful move is in sight. Try Undo or a new deal.</source>
      <translation>Полезных ходов не видно. Отмените ход или начните новый расклад.</translation>
    </message>
    <message>
      <source>The solver stopped working before it could answer. Try again.</source>
      <translation>Решатель перестал работать и не успел ответить. Попробуйте ещё раз.</translation>
    </message>
    <message>
      <source>{card} does not go up yet, because it is about to hold {other}.</source>
      <translation>Убирать {card} наверх рано: на эту карту сейчас ляжет {other}.</translation>
    </message>
    <message>
      <source>{card} does not go up yet, because it may be needed to hold {other}.</source>
      <translation>Убирать {card} наверх рано: на эту карту ещё может лечь {other}.</translation>
    </message>
    <message>
      <source>Playing {card} now would take the place that {other} needs.</source>
      <translation>Если сыграть {card} сейчас, будет занято место, нужное для {other}.</translation>
    </message>
    <message>
      <source>Playing {card} now would change which cards the next pass shows.</source>
      <translation>Если сыграть {card} сейчас, на следующем проходе откроются другие карты.</translation>
    </message>
    <message>
      <source>{card} can wait for the next pass, when you know more cards.</source>
      <translation>{card} подождёт до следующего прохода: тогда вы будете знать больше.</translation>
    </message>
    <message>
      <source>{card} can still go on {other} later.</source>
      <translation>Положить {card} на {other} можно и позже.</translation>
    </message>
    <message>
      <source>{card} can still go up later.</source>
      <translation>Убрать {card} наверх можно и позже.</translation>
    </message>
    <message>
      <source>{card} can still go to an empty column later.</source>
      <translation>Положить {card} в пустой столбец можно и позже.</translation>
    </message>
    <message>
      <source>{card} onto {other} would finish a suit, and that can still be done later.</source>
      <translation>Собрать масть ходом {card} на {other} можно и позже.</translation>
    </message>
    <message>
      <source>Playing {card} now seems to win less often.</source>
      <translation>Если сыграть {card} сейчас, шансов на победу, похоже, будет меньше.</translation>
    </message>
    <message>
      <source>The only win found is very long: {moves}.</source>
      <translation>Нашёлся только очень длинный путь к победе: {moves}.</translation>
    </message>
    <message>
      <source>The direct way takes {moves}.</source>
      <translation>Напрямую на это уйдёт {moves}.</translation>
    </message>
    <message numerus="yes">
      <source>%n free cells</source>
      <translation>
        <numerusform>%n ячейка</numerusform>
        <numerusform>%n ячейки</numerusform>
        <numerusform>%n ячеек</numerusform>
      </translation>
    </message>
    <message>
      <source>The direct way takes {moves} and {cells}.</source>
      <translation>Напрямую на это уйдёт {moves} и {cells}.</translation>
    </message>
    <message>
      <source>That reaches the goal.</source>
      <translation>Цель достигнута.</translation>
    </message>
    <message>
      <source>It helps to free {card}.</source>
      <translation>Так вы подберётесь к {card}.</translation>
    </message>
    <message>
      <source>Keep a card down while another still needs to go on it.</source>
      <translation>Не убирайте карту наверх, пока на неё нужно положить другую.</translation>
    </message>
    <message>
      <source>Before you send a card up, see whether it is worth more as a step in a column.</source>
      <translation>Прежде чем убрать карту наверх, проверьте, не нужнее ли она в столбце как ступенька.</translation>
    </message>
    <message>
      <source>Leave a card on top of its foundation if you will need to take it back down as a place.</source>
      <translation>Не накрывайте карту наверху, если её придётся вернуть в столбец и положить на неё другую.</translation>
    </message>
    <message>
      <source>Keep in the columns the cards from which you can build down to the reserve's card.</source>
      <translation>Держите в столбцах карты, от которых можно достроить цепочку до карты из резерва.</translation>
    </message>
    <message>
      <source>Before you put a card in a cell, see whether you need to build on it.</source>
      <translation>Прежде чем убрать карту в ячейку, проверьте, не нужно ли на неё что-нибудь положить.</translation>
    </message>
    <message>
      <source>Rather than put a card in a cell, make a place for it in a column.</source>
      <translation>Чем занимать ячейку, лучше освободите для карты место в столбце.</translation>
    </message>
    <message>
      <source>An empty column takes a whole run, where a cell takes only one card.</source>
      <translation>Пустой столбец вмещает целую цепочку, а ячейка — только одну карту.</translation>
    </message>
    <message>
      <source>Spend the last cells first on moves that give a cell back.</source>
      <translation>Последние ячейки тратьте сначала на ходы, после которых ячейка снова освободится.</translation>
    </message>
    <message>
      <source>When two cards fit one place, the one from a cell also frees that cell.</source>
      <translation>Если на одно место годятся две карты, та, что в ячейке, заодно освободит ячейку.</translation>
    </message>
    <message>
      <source>When two cards fit one place, play the one that brings out a new card.</source>
      <translation>Если на одно место годятся две карты, кладите ту, которая откроет новую карту.</translation>
    </message>
    <message>
      <source>When two cards fit one place, play the one that uncovers what you need.</source>
      <translation>Если на одно место годятся две карты, кладите ту, под которой лежит нужная.</translation>
    </message>
    <message>
      <source>If one place can turn up a card in either of two columns, use it for the column with more cards face down.</source>
      <translation>Если одно место позволяет открыть карту в любом из двух столбцов, выбирайте тот, где закрытых карт больше.</translation>
    </message>
    <message>
      <source>When two cards fit one place, a chain of useful moves can be worth more than a card turned up at once.</source>
      <translation>Если на одно место годятся две карты, серия полезных ходов может дать больше, чем сразу открытая карта.</translation>
    </message>
    <message>
      <source>When a run and a single card fit one place, play the single card if you need to build on it.</source>
      <translation>Если на одно место годятся цепочка и одиночная карта, кладите одиночную, когда на неё нужно класть дальше.</translation>
    </message>
    <message>
      <source>Do not spend a place on emptying a column, if that place can lead to turning up a card.</source>
      <translation>Не тратьте место на то, чтобы освободить столбец, если оно поможет открыть карту.</translation>
    </message>
    <message>
      <source>Fill an empty column with the colour that suits the card which is waiting to move.</source>
      <translation>Выбирайте цвет карты для пустого столбца по той карте, которая ждёт хода.</translation>
    </message>
    <message>
      <source>Fill an empty column with a card on which the waiting card can go.</source>
      <translation>Кладите в пустой столбец карту, на которую ляжет та, что ждёт хода.</translation>
    </message>
    <message>
      <source>Keep an empty column for the cards that have nowhere else to go.</source>
      <translation>Берегите пустой столбец для карт, которым больше некуда лечь.</translation>
    </message>
    <message>
      <source>Do not build on a column whose cards can all go up soon: emptying it brings out the reserve.</source>
      <translation>Не кладите карты на столбец, который скоро может целиком уйти наверх: на его место выйдет карта из резерва.</translation>
    </message>
    <message>
      <source>Do not build on a card that can soon go up.</source>
      <translation>Не накрывайте карту, которая скоро может уйти наверх.</translation>
    </message>
    <message>
      <source>If a card has to move, move it before you build on it.</source>
      <translation>Если карту нужно переложить, сначала переложите её, а уже потом кладите на неё другие.</translation>
    </message>
    <message>
      <source>Do not bury a card deeper if you will need it as a place.</source>
      <translation>Не закапывайте глубже карту, на которую придётся класть другую.</translation>
    </message>
    <message>
      <source>Move a run before you pin it under a card of another suit.</source>
      <translation>Перенесите цепочку раньше, чем запрёте её картой другой масти.</translation>
    </message>
    <message>
      <source>Before you turn the stock, see what the card on the waste could lead to.</source>
      <translation>Прежде чем листать колоду, посмотрите, что может дать верхняя карта сброса.</translation>
    </message>
    <message>
      <source>If the card on the waste has no place, try to make one before you turn the stock.</source>
      <translation>Если верхней карте сброса некуда лечь, попробуйте освободить ей место, прежде чем листать колоду.</translation>
    </message>
    <message>
      <source>Use the end of the waste before you redeal: afterwards those cards are furthest away.</source>
      <translation>Разыграйте верхние карты сброса до пересдачи: после неё они окажутся в самом конце колоды.</translation>
    </message>
    <message>
      <source>Each card that you take from the waste changes which cards the next pass shows.</source>
      <translation>Каждая взятая из сброса карта меняет то, что откроется на следующем проходе.</translation>
    </message>
    <message>
      <source>Before you deal a row, make the moves that it would block.</source>
      <translation>Прежде чем сдать ряд, сделайте ходы, которым он помешает.</translation>
    </message>
    <message>
      <source>Find a move that keeps your chances, on the cards seen.</source>
      <translation>Найдите ход, который сохраняет шансы. Судите по известным картам.</translation>
    </message>
    <message>
      <source>Find a move that keeps the win.</source>
      <translation>Найдите ход, который сохраняет выигрыш.</translation>
    </message>
    <message>
      <source>Keep your chances.</source>
      <translation>Сохраните шансы.</translation>
    </message>
    <message>
      <source>Keep the win.</source>
      <translation>Не упустите выигрыш.</translation>
    </message>
    <message numerus="yes">
      <source>You have %n moves.</source>
      <translation>
        <numerusform>У вас %n ход.</numerusform>
        <numerusform>У вас %n хода.</numerusform>
        <numerusform>У вас %n ходов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You have %n moves, not counting turns of the stock.</source>
      <translation>
        <numerusform>У вас %n ход, листание колоды не в счёт.</numerusform>
        <numerusform>У вас %n хода, листание колоды не в счёт.</numerusform>
        <numerusform>У вас %n ходов, листание колоды не в счёт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Safe moves up are free, except from the waste.</source>
      <translation>Безопасные ходы наверх не в счёт, кроме ходов из сброса.</translation>
    </message>
    <message>
      <source>Safe moves up are free.</source>
      <translation>Безопасные ходы наверх не в счёт.</translation>
    </message>
    <message>
      <source>Your chances fall from about {before} % to {after} %.</source>
      <translation>Шансы падают примерно с {before} % до {after} %.</translation>
    </message>
    <message>
      <source>Your way is sound, though it differs from the one below.</source>
      <translation>Ваше решение верное, хотя и отличается от приведённого ниже.</translation>
    </message>
    <message>
      <source>The principle:</source>
      <translation>Принцип:</translation>
    </message>
    <message>
      <source>The idea: leave the cards as they are, and go on with the stock.</source>
      <translation>Идея: ничего больше не перекладывать и листать колоду дальше.</translation>
    </message>
    <message>
      <source>The idea:</source>
      <translation>Идея:</translation>
    </message>
    <message>
      <source>Send up {cards}.</source>
      <translation>Уберите наверх {cards}.</translation>
    </message>
    <message>
      <source>Take {card} back down onto {other}.</source>
      <translation>Верните {card} сверху на {other}.</translation>
    </message>
    <message>
      <source>On the way:</source>
      <translation>По пути:</translation>
    </message>
    <message>
      <source>The way there:</source>
      <translation>Путь к ней:</translation>
    </message>
    <message>
      <source>That prepares the next goal:</source>
      <translation>Так вы подготовите следующую цель:</translation>
    </message>
    <message>
      <source>The trap, after step {number}:</source>
      <translation>Ловушка после шага {number}:</translation>
    </message>
    <message>
      <source>The trap:</source>
      <translation>Ловушка:</translation>
    </message>
    <message>
      <source>That reaches the goal too, but at a price.</source>
      <translation>Цели так тоже можно достичь, но дорогой ценой.</translation>
    </message>
    <message>
      <source>The game is then lost.</source>
      <translation>После этого партию не выиграть.</translation>
    </message>
    <message>
      <source>That empties a column, but turns up no card.</source>
      <translation>Столбец освобождается, но ни одна карта не открывается.</translation>
    </message>
    <message>
      <source>That turns up a card too, but its column has {few} face down, against {many} in the other.</source>
      <translation>Так тоже открывается карта, но закрытых карт в этом столбце {few} против {many} в другом.</translation>
    </message>
    <message>
      <source>Better:</source>
      <translation>Лучше так:</translation>
    </message>
    <message>
      <source>{card} is the next of its suit to go up, but is now covered in the waste.</source>
      <translation>Карта {card} должна идти наверх следующей, но теперь накрыта в сбросе.</translation>
    </message>
    <message>
      <source>Covered in the waste, {card} cannot hold the reserve's {other}.</source>
      <translation>Карта {card} накрыта в сбросе, и на неё не положить {other} из резерва.</translation>
    </message>
    <message>
      <source>{card} is now covered in the waste, and building down from it leads to a place for the reserve's {other}.</source>
      <translation>Карта {card} теперь накрыта в сбросе, а с неё можно было начать цепочку для {other} из резерва.</translation>
    </message>
    <message>
      <source>Covered in the waste, {card} cannot hold {other}.</source>
      <translation>Карта {card} накрыта в сбросе, и на неё не положить {other}.</translation>
    </message>
    <message>
      <source>{card} fits on {holder}, but is now covered in the waste.</source>
      <translation>Карта {card} могла лечь на {holder}, но теперь накрыта в сбросе.</translation>
    </message>
    <message>
      <source>{card} is now covered in the waste, before a new card could give it a place.</source>
      <translation>Рано было накрывать {card} в сбросе: ход на столе открыл бы новую карту, и место могло бы найтись.</translation>
    </message>
    <message>
      <source>{card} is now covered in the waste.</source>
      <translation>Карта {card} теперь накрыта в сбросе.</translation>
    </message>
    <message>
      <source>No redeal is left to bring {card} back.</source>
      <translation>Пересдач больше нет, и {card} из колоды уже не выйдет.</translation>
    </message>
    <message>
      <source>{card} could have gone up, but the redeal has put it at the end of the stock.</source>
      <translation>Карта {card} могла уйти наверх, но после пересдачи лежит в самом конце колоды.</translation>
    </message>
    <message>
      <source>{card} fits on {holder}, but the redeal has put it at the end of the stock.</source>
      <translation>Карта {card} могла лечь на {holder}, но после пересдачи лежит в самом конце колоды.</translation>
    </message>
    <message>
      <source>The redeal has put {card} at the end of the stock.</source>
      <translation>После пересдачи {card} лежит в самом конце колоды.</translation>
    </message>
    <message>
      <source>{other} no longer shows, however far the stock is turned.</source>
      <translation>Сколько ни листай колоду, {other} больше не откроется.</translation>
    </message>
    <message>
      <source>{card} is up, so it cannot hold the reserve's {other}.</source>
      <translation>Карта {card} уже наверху, и на неё не положить {other} из резерва.</translation>
    </message>
    <message>
      <source>{card} is up, so you cannot build down from it to a place for the reserve's {other}.</source>
      <translation>Карта {card} уже наверху, а с неё можно было начать цепочку для {other} из резерва.</translation>
    </message>
    <message>
      <source>With {card} up, no card is left to hold {other}.</source>
      <translation>Карта {card} уже наверху, и {other} больше не на что положить.</translation>
    </message>
    <message>
      <source>With {card} up, only {holder} is left to hold {other}.</source>
      <translation>Карта {card} уже наверху, и {other} теперь можно положить только на {holder}.</translation>
    </message>
    <message>
      <source>{card} is up, so it cannot hold {other}.</source>
      <translation>Карта {card} уже наверху, и на неё не положить {other}.</translation>
    </message>
    <message>
      <source>{card} now covers {other} on the foundation, so {other} cannot be taken back.</source>
      <translation>Карта {card} накрыла {other} наверху, и теперь {other} не вернуть в столбец.</translation>
    </message>
    <message>
      <source>{card} is up, and a card that fits on it is still hidden.</source>
      <translation>Карта {card} уже наверху, а среди закрытых есть та, что легла бы на неё.</translation>
    </message>
    <message>
      <source>In a cell, {card} cannot hold {other}.</source>
      <translation>Пока {card} в ячейке, на эту карту не положить {other}.</translation>
    </message>
    <message>
      <source>{card} takes up a cell, and no column ends in a card that it fits on.</source>
      <translation>Карта {card} занимает ячейку, а вернуть её в столбец не на что.</translation>
    </message>
    <message>
      <source>{card} now lies on {holder}, where the reserve's {other} could have gone.</source>
      <translation>На {holder} потом легла бы карта {other} из резерва, а теперь там лежит {card}.</translation>
    </message>
    <message>
      <source>{card} now lies on {holder}, where {other} could have gone.</source>
      <translation>На {holder} потом легла бы карта {other}, а теперь там лежит {card}.</translation>
    </message>
    <message>
      <source>{card} now lies on {holder}, and another card that fits there is still hidden.</source>
      <translation>На {holder} потом могла бы лечь одна из закрытых карт, а теперь там лежит {card}.</translation>
    </message>
    <message>
      <source>{card} fills the last empty column, so none is left for {other}.</source>
      <translation>Последний пустой столбец теперь занимает {card}, а он нужен для {other}.</translation>
    </message>
    <message>
      <source>{card} is now in the way of {other}, which must go up before it.</source>
      <translation>Теперь {card} мешает добраться до {other}, а эта карта должна уйти наверх раньше.</translation>
    </message>
    <message>
      <source>{card} is now in the way of {other}, the next of its suit to go up.</source>
      <translation>Теперь {card} мешает добраться до {other}, а эту карту уже пора убирать наверх.</translation>
    </message>
    <message>
      <source>{card} is now in the way of {other}, which is closer to going up.</source>
      <translation>Теперь {card} мешает добраться до {other}, а эта карта понадобится наверху раньше.</translation>
    </message>
    <message>
      <source>While {card} lies on it, {other} cannot go up and bring out a reserve card.</source>
      <translation>Пока сверху лежит {card}, {other} не уйдёт наверх и не освободит столбец для карты из резерва.</translation>
    </message>
    <message>
      <source>{other} fits on {holder}, but cannot go there with {card} on it.</source>
      <translation>Карта {other} могла лечь на {holder}, но теперь на ней лежит {card}.</translation>
    </message>
    <message>
      <source>{card} is now in the way of {holder}, which could hold {other}.</source>
      <translation>Теперь {card} мешает добраться до {holder}, а туда легла бы карта {other}.</translation>
    </message>
    <message>
      <source>{card} is of another suit, so {other} under it can no longer be moved.</source>
      <translation>Сверху лежит {card} другой масти, и {other} теперь не сдвинуть.</translation>
    </message>
    <message>
      <source>The new row has covered {holder}, where {other} could have gone.</source>
      <translation>Новый ряд накрыл {holder}, а туда легла бы карта {other}.</translation>
    </message>
    <message>
      <source>The new row has covered {other} before it could go on {holder}.</source>
      <translation>Карта {other} могла лечь на {holder}, но её накрыл новый ряд.</translation>
    </message>
    <message>
      <source>Whatever you play now, {other} stays buried: {card} can never get off it.</source>
      <translation>Как теперь ни играй, до {other} не добраться: {card} сверху уже не убрать.</translation>
    </message>
    <message>
      <source>Whatever you play now, {other} can never leave the reserve.</source>
      <translation>Как теперь ни играй, {other} из резерва уже не выйдет.</translation>
    </message>
    <message>
      <source>Whatever you play now, {other} cannot leave the reserve in this pass.</source>
      <translation>Как теперь ни играй, на этом проходе {other} из резерва не выйдет.</translation>
    </message>
    <message>
      <source>Whatever you play now, {other} cannot leave the reserve in this pass or the next.</source>
      <translation>Как теперь ни играй, {other} не выйдет из резерва ни на этом проходе, ни на следующем.</translation>
    </message>
    <message>
      <source>Whatever you play now, {other} can never be brought into play.</source>
      <translation>Как теперь ни играй, {other} в игру уже не войдёт.</translation>
    </message>
    <message>
      <source>No card that {card} fits on ever comes free.</source>
      <translation>Ни одна карта, на которую ложится {card}, уже не освободится.</translation>
    </message>
    <message>
      <source>No cell ever comes free again.</source>
      <translation>Ни одна ячейка больше не освободится.</translation>
    </message>
    <message>
      <source>Freeing {other} now takes more than {count} moves.</source>
      <translation>Чтобы освободить {other}, теперь нужно больше {count} ходов.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Думаю…</translation>
    </message>
    <message>
      <source>Looking for mistakes…</source>
      <translation>Ищу ошибки…</translation>
    </message>
    <message numerus="yes">
      <source>%n moves came from Show Me or the analysis board.</source>
      <translation>
        <numerusform>%n ход взят из показа решения или из анализа.</numerusform>
        <numerusform>%n хода взяты из показа решения или из анализа.</numerusform>
        <numerusform>%n ходов взято из показа решения или из анализа.</numerusform>
      </translation>
    </message>
    <message>
      <source>Still looking, now with every card known. The summary may change.</source>
      <translation>Разбор продолжается, теперь с открытыми картами. Вывод может измениться.</translation>
    </message>
    <message>
      <source>Deals played out so far: {count}.</source>
      <translation>Доиграно вариантов: {count}.</translation>
    </message>
    <message>
      <source>These chances are rough: they are estimates, not played out.</source>
      <translation>Шансы оценены грубо: пробными партиями они не проверены.</translation>
    </message>
    <message>
      <source>This game could not be won from the start. The loss is not your fault.</source>
      <translation>Этот расклад не сходится: вашей вины здесь нет.</translation>
    </message>
    <message>
      <source>No mistake so far: the game can still be won.</source>
      <translation>Пока без ошибок: партию ещё можно выиграть.</translation>
    </message>
    <message>
      <source>The game can still be won.</source>
      <translation>Партию ещё можно выиграть.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>Партия проиграна на {number}‑м ходу.</translation>
    </message>
    <message>
      <source>This game: {yours}.</source>
      <translation>В этой партии: {yours}.</translation>
    </message>
    <message>
      <source>This game: {yours}. Par: {par}.</source>
      <translation>В этой партии: {yours}. Норма: {par}.</translation>
    </message>
    <message numerus="yes">
      <source>%n mistakes.</source>
      <translation>
        <numerusform>%n ошибка.</numerusform>
        <numerusform>%n ошибки.</numerusform>
        <numerusform>%n ошибок.</numerusform>
      </translation>
    </message>
    <message>
      <source>No mistakes.</source>
      <translation>Ошибок нет.</translation>
    </message>
    <message numerus="yes">
      <source>You found the only winning move %n times.</source>
      <translation>
        <numerusform>Вы %n раз нашли единственный выигрышный ход.</numerusform>
        <numerusform>Вы %n раза нашли единственный выигрышный ход.</numerusform>
        <numerusform>Вы %n раз нашли единственный выигрышный ход.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n narrow places passed.</source>
      <translation>
        <numerusform>Пройдено %n узкое место.</numerusform>
        <numerusform>Пройдено %n узких места.</numerusform>
        <numerusform>Пройдено %n узких мест.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Shorter ways save %n moves.</source>
      <translation>
        <numerusform>Можно было сэкономить %n ход.</numerusform>
        <numerusform>Можно было сэкономить %n хода.</numerusform>
        <numerusform>Можно было сэкономить %n ходов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n undone lines are undecided.</source>
      <translation>
        <numerusform>%n отменённый вариант пока не оценён.</numerusform>
        <numerusform>%n отменённых варианта пока не оценены.</numerusform>
        <numerusform>%n отменённых вариантов пока не оценены.</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, since undone:</source>
      <translation>Ход {number} (отменён):</translation>
    </message>
    <message>
      <source>Move {number}:</source>
      <translation>Ход {number}:</translation>
    </message>
    <message>
      <source>Here is what it led to.</source>
      <translation>Вот к чему он привёл.</translation>
    </message>
    <message numerus="yes">
      <source>Well found: %n other moves would have lost the game.</source>
      <translation>
        <numerusform>Отличный ход: %n другой вёл к проигрышу.</numerusform>
        <numerusform>Отличный ход: %n других вели к проигрышу.</numerusform>
        <numerusform>Отличный ход: %n других вели к проигрышу.</numerusform>
      </translation>
    </message>
    <message>
      <source>Well found: there was no win without this move.</source>
      <translation>Отличный ход: без него было не выиграть.</translation>
    </message>
    <message>
      <source>After it, no way of playing wins.</source>
      <translation>После этого хода выиграть уже нельзя.</translation>
    </message>
    <message>
      <source>Moves {first} to {last} led back to the same table.</source>
      <translation>Ходы {first}–{last} вернули ту же позицию.</translation>
    </message>
    <message>
      <source>Moves {first} to {last} went the long way round.</source>
      <translation>Среди ходов {first}–{last} есть лишние.</translation>
    </message>
    <message>
      <source>{card} was moved more often than it had to be.</source>
      <translation>Карту {card} вы перекладывали чаще, чем нужно.</translation>
    </message>
    <message numerus="yes">
      <source>%n moves lead to the same table.</source>
      <translation>
        <numerusform>К той же позиции можно прийти за %n ход.</numerusform>
        <numerusform>К той же позиции можно прийти за %n хода.</numerusform>
        <numerusform>К той же позиции можно прийти за %n ходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number} was a mistake.</source>
      <translation>Ход {number} — ошибка.</translation>
    </message>
    <message>
      <source>The game could be won from the start.</source>
      <translation>В начале партию можно было выиграть.</translation>
    </message>
    <message>
      <source>The game could still be won after move {number}.</source>
      <translation>После {number}‑го хода ещё можно было выиграть.</translation>
    </message>
    <message>
      <source>By move {number} the game was lost.</source>
      <translation>К {number}‑му ходу партия уже была проиграна.</translation>
    </message>
    <message>
      <source>The solver has not decided whether the game could be won at all.</source>
      <translation>Пока неясно, сходится ли этот расклад.</translation>
    </message>
    <message>
      <source>Move {number} is undecided.</source>
      <translation>Ход {number} пока не оценён.</translation>
    </message>
    <message>
      <source>Moves {first} to {last} are undecided.</source>
      <translation>Ходы {first}–{last} пока не оценены.</translation>
    </message>
    <message>
      <source>The known win begins: {move}</source>
      <translation>Из последней выигрышной позиции путь к победе начинается так. {move}</translation>
    </message>
    <message>
      <source>Your chances went from about {before} % to {after} %, but there was no time to judge every move.</source>
      <translation>Шансы были около {before} %, а стали {after} %, но проверить все ходы не хватило времени.</translation>
    </message>
    <message>
      <source>Move {number} cut your chances from about {before} % to {after} %, but later cards have raised them to {now} %.</source>
      <translation>Ход {number} снизил шансы примерно с {before} % до {after} %, но потом повезло с картами: сейчас около {now} %.</translation>
    </message>
    <message>
      <source>Your chances stand at about {now} %, after move {number} cut them from about {before} % to {after} %.</source>
      <translation>Сейчас ваши шансы — около {now} %. Ход {number} снизил их: было около {before} %, стало {after} %.</translation>
    </message>
    <message>
      <source>No one move stands out, but small slips have brought your chances down to about {now} %.</source>
      <translation>Явной ошибки не было, но из-за мелких неточностей шансы снизились примерно до {now} %.</translation>
    </message>
    <message>
      <source>Your chances stand at about {now} %.</source>
      <translation>Сейчас ваши шансы — около {now} %.</translation>
    </message>
    <message>
      <source>No mistake so far: your chances stand at about {now} %.</source>
      <translation>Пока без ошибок: ваши шансы — около {now} %.</translation>
    </message>
    <message>
      <source>The game was won in spite of move {number}, which cut your chances from about {before} % to {after} %.</source>
      <translation>Партия выиграна, хотя ход {number} снизил шансы: было около {before} %, стало {after} %.</translation>
    </message>
    <message>
      <source>The game was won once its mistakes had been undone.</source>
      <translation>Партия выиграна после отмены ошибочных ходов.</translation>
    </message>
    <message>
      <source>Luck helped to win the game: at move {number} your chances rose from about {before} % to {after} %.</source>
      <translation>Выиграть помогло везение: на {number}‑м ходу шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>The game was won with no mistake found, from chances of about {start} % at the start.</source>
      <translation>Партия выиграна, ошибок не нашлось; вначале шансы были около {start} %.</translation>
    </message>
    <message>
      <source>On the cards seen, move {number} did the most harm: your chances fell from about {before} % to {after} %.</source>
      <translation>Судя по известным картам, больше всего навредил ход {number}: шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>Mistakes decided the game, most of all move {number}: your chances fell from about {before} % to {after} %.</source>
      <translation>Партия проиграна из-за ошибок. Главная — на {number}‑м ходу: шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>A mistake at move {number} decided the game: your chances fell from about {before} % to {after} %.</source>
      <translation>Партия проиграна из-за ошибки на {number}‑м ходу: шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>Bad luck had left you chances of about {before} %, and a mistake at move {number} threw them away.</source>
      <translation>Вам не везло, и шансов оставалось около {before} %, а ошибка на {number}‑м ходу отняла и их.</translation>
    </message>
    <message>
      <source>The deal decided the game: it never gave you much of a chance.</source>
      <translation>Всё решил расклад: шансов почти не было с самого начала.</translation>
    </message>
    <message>
      <source>No one move decided the game: your chances slipped away bit by bit.</source>
      <translation>Решающего хода не было: шансы таяли понемногу.</translation>
    </message>
    <message>
      <source>No one move or card decided the game: your chances fell bit by bit.</source>
      <translation>Решающего хода или карты не было: шансы таяли понемногу.</translation>
    </message>
    <message>
      <source>Bad luck decided the game, most of all at move {first}: your chances fell from about {before} % to {after} %.</source>
      <translation>Вам не повезло, особенно на {first}‑м ходу: шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>Bad luck decided the game: the cards that showed in moves {first} to {last} took your chances from about {before} % to {after} %.</source>
      <translation>Вам не повезло с картами на ходах {first}–{last}: шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>In hindsight, with every card known, this deal could not be won at all.</source>
      <translation>Задним числом видно: этот расклад вообще не сходится.</translation>
    </message>
    <message>
      <source>In hindsight, with every card known, there was a way to win until move {number}.</source>
      <translation>Задним числом видно: до {number}‑го хода ещё можно было выиграть.</translation>
    </message>
    <message>
      <source>In hindsight, with every card known, the game was lost by move {number}.</source>
      <translation>Задним числом видно: партия была проиграна не позже {number}‑го хода.</translation>
    </message>
    <message>
      <source>On the cards seen, your chances after that move were still about {chance} %.</source>
      <translation>Но по известным картам шансы и после него были около {chance} %.</translation>
    </message>
    <message>
      <source>From {start} % to {end} %: mistakes {mistakes}, small slips {slips}, luck {luck}.</source>
      <translation>От {start} % до {end} %: ошибки {mistakes}, неточности {slips}, везение {luck}.</translation>
    </message>
    <message>
      <source>Your chances fell from about {before} % to {after} %.</source>
      <translation>Шансы упали примерно с {before} % до {after} %.</translation>
    </message>
    <message>
      <source>Lucky cards</source>
      <translation>Повезло с картами</translation>
    </message>
    <message>
      <source>Unlucky cards</source>
      <translation>Не повезло с картами</translation>
    </message>
    <message>
      <source>Lucky {card}</source>
      <translation>Повезло: {card}</translation>
    </message>
    <message>
      <source>Unlucky {card}</source>
      <translation>Не повезло: {card}</translation>
    </message>
    <message>
      <source>Move {number} showed {cards}.</source>
      <translation>Ход {number} открыл {cards}.</translation>
    </message>
    <message>
      <source>That was luck: your chances rose from about {before} % to {after} %.</source>
      <translation>Повезло: шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>That was bad luck: your chances fell from about {before} % to {after} %.</source>
      <translation>Не повезло: шансы были около {before} %, а стали {after} %.</translation>
    </message>
    <message>
      <source>{card} showed, and had a place at once.</source>
      <translation>Открылась карта {card}, и для неё сразу нашлось место.</translation>
    </message>
    <message>
      <source>{card} showed, and blocked the reserve: it had nowhere to go.</source>
      <translation>Открылась карта {card} и заперла резерв: положить её было некуда.</translation>
    </message>
    <message>
      <source>{card} (column {number})</source>
      <translation>{card} (столбец {number})</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>Решатель скомпилирован.</translation>
    </message>
    <message>
      <source>The solver is interpreted. For a much faster one, install a C compiler and Python's headers, then reinstall the program.</source>
      <translation>Решатель не скомпилирован. Чтобы он работал намного быстрее, установите компилятор C и заголовочные файлы Python, а затем переустановите программу.</translation>
    </message>
    <message numerus="yes">
      <source>%n moves</source>
      <translation>
        <numerusform>%n ход</numerusform>
        <numerusform>%n хода</numerusform>
        <numerusform>%n ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>Deal from the stock.</source>
      <translation>Новый ряд из колоды.</translation>
    </message>
    <message>
      <source>Deal a new row.</source>
      <translation>Сдайте новый ряд.</translation>
    </message>
    <message>
      <source>That uses the last redeal.</source>
      <translation>Это последняя пересдача.</translation>
    </message>
    <message>
      <source>Turn the waste over.</source>
      <translation>Переверните сброс.</translation>
    </message>
    <message>
      <source>Draw the next card.</source>
      <translation>Откройте следующую карту.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n more cards.</source>
      <translation>
        <numerusform>Откройте ещё %n карту.</numerusform>
        <numerusform>Откройте ещё %n карты.</numerusform>
        <numerusform>Откройте ещё %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Click the stock twice.</source>
      <translation>Щёлкните по колоде 2 раза.</translation>
    </message>
    <message numerus="yes">
      <source>Click the stock %n times.</source>
      <translation>
        <numerusform>Щёлкните по колоде %n раз.</numerusform>
        <numerusform>Щёлкните по колоде %n раза.</numerusform>
        <numerusform>Щёлкните по колоде %n раз.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw the rest of the stock, turn the waste over and draw %n cards.</source>
      <translation>
        <numerusform>Долистайте колоду, переверните сброс и откройте %n карту.</numerusform>
        <numerusform>Долистайте колоду, переверните сброс и откройте %n карты.</numerusform>
        <numerusform>Долистайте колоду, переверните сброс и откройте %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Turn the waste over and draw a card.</source>
      <translation>Переверните сброс и откройте карту.</translation>
    </message>
    <message numerus="yes">
      <source>Turn the waste over and draw %n cards.</source>
      <translation>
        <numerusform>Переверните сброс и откройте %n карту.</numerusform>
        <numerusform>Переверните сброс и откройте %n карты.</numerusform>
        <numerusform>Переверните сброс и откройте %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Turn the stock until {card} shows.</source>
      <translation>Листайте колоду, пока не откроется {card}.</translation>
    </message>
    <message>
      <source>Turn the stock, with a redeal, until {card} shows.</source>
      <translation>Листайте колоду, с пересдачей, пока не откроется {card}.</translation>
    </message>
    <message>
      <source>Move {card} to a free cell.</source>
      <translation>Положите {card} в свободную ячейку.</translation>
    </message>
    <message>
      <source>Move {card} to an empty column.</source>
      <translation>Положите {card} в пустой столбец.</translation>
    </message>
    <message>
      <source>Move {card}, with all on it, to an empty column.</source>
      <translation>Перенесите {card} со всеми картами сверху в пустой столбец.</translation>
    </message>
    <message>
      <source>Move the run from {card} to an empty column.</source>
      <translation>Положите {card} вместе с цепочкой в пустой столбец.</translation>
    </message>
    <message>
      <source>Move {card} onto {other}.</source>
      <translation>Положите {card} на {other}.</translation>
    </message>
    <message>
      <source>Move the whole column from {card} onto {other}.</source>
      <translation>Положите {card} вместе со всем столбцом на {other}.</translation>
    </message>
    <message>
      <source>Move {card}, with all on it, onto {other}.</source>
      <translation>Перенесите {card} со всеми картами сверху на {other}.</translation>
    </message>
    <message>
      <source>Move the run from {card} onto {other}.</source>
      <translation>Положите {card} вместе с цепочкой на {other}.</translation>
    </message>
    <message>
      <source>From column {source} to {target}.</source>
      <translation>Из столбца {source} в столбец {target}.</translation>
    </message>
    <message>
      <source>From column {source}.</source>
      <translation>Из столбца {source}.</translation>
    </message>
    <message>
      <source>From the waste to column {target}.</source>
      <translation>Из сброса в столбец {target}.</translation>
    </message>
    <message>
      <source>{card} goes up.</source>
      <translation>{card} наверх.</translation>
    </message>
    <message>
      <source>{card} to a free cell.</source>
      <translation>{card} в свободную ячейку.</translation>
    </message>
    <message>
      <source>{card}, with all on it, to an empty column.</source>
      <translation>{card} со всеми картами сверху в пустой столбец.</translation>
    </message>
    <message>
      <source>The run from {card} to an empty column.</source>
      <translation>{card} с цепочкой в пустой столбец.</translation>
    </message>
    <message>
      <source>{card} to an empty column.</source>
      <translation>{card} в пустой столбец.</translation>
    </message>
    <message>
      <source>{card}, with all on it, onto {other}.</source>
      <translation>{card} со всеми картами сверху на {other}.</translation>
    </message>
    <message>
      <source>The run from {card} onto {other}.</source>
      <translation>{card} с цепочкой на {other}.</translation>
    </message>
    <message>
      <source>{card} onto {other}.</source>
      <translation>{card} на {other}.</translation>
    </message>
    <message>
      <source>Redeal.</source>
      <translation>Пересдача.</translation>
    </message>
    <message>
      <source>Draw a card.</source>
      <translation>Карта из колоды.</translation>
    </message>
    <message numerus="yes">
      <source>%n cards</source>
      <translation>
        <numerusform>%n карта</numerusform>
        <numerusform>%n карты</numerusform>
        <numerusform>%n карт</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n redeals</source>
      <translation>
        <numerusform>%n пересдача</numerusform>
        <numerusform>%n пересдачи</numerusform>
        <numerusform>%n пересдач</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw {cards}, with {redeals}.</source>
      <translation>Из колоды: {cards} ({redeals}).</translation>
    </message>
    <message>
      <source>Draw {cards}.</source>
      <translation>Из колоды: {cards}.</translation>
    </message>
    <message>
      <source>This game has no such pile.</source>
      <translation>В этой игре нет такой стопки.</translation>
    </message>
    <message>
      <source>This game is being played with no undo, so no move can be taken back.</source>
      <translation>Эта партия идёт без отмены ходов: вернуться назад нельзя.</translation>
    </message>
    <message>
      <source>There is no card there to move.</source>
      <translation>Там нет карты.</translation>
    </message>
    <message>
      <source>That pile does not have so many cards.</source>
      <translation>Столько карт в этой стопке нет.</translation>
    </message>
    <message>
      <source>A face-down card cannot move.</source>
      <translation>Закрытую карту перекладывать нельзя.</translation>
    </message>
    <message>
      <source>Only the top card of that pile can move.</source>
      <translation>Из этой стопки можно взять только верхнюю карту.</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>Карта уже там.</translation>
    </message>
    <message>
      <source>No card can be put there.</source>
      <translation>Туда карты класть нельзя.</translation>
    </message>
    <message>
      <source>Those cards are not a run, so they cannot move together.</source>
      <translation>Это не цепочка: вместе эти карты не перенести.</translation>
    </message>
    <message>
      <source>Only a run of one suit can move together.</source>
      <translation>Вместе переносится только цепочка одной масти.</translation>
    </message>
    <message>
      <source>Only one card at a time can go there.</source>
      <translation>Туда можно класть только по одной карте.</translation>
    </message>
    <message>
      <source>That cell is taken.</source>
      <translation>Эта ячейка занята.</translation>
    </message>
    <message>
      <source>No card can go on {other}.</source>
      <translation>На {other} ничего положить нельзя.</translation>
    </message>
    <message>
      <source>{card} cannot go on {other}, which takes only the next rank down.</source>
      <translation>{card} не ложится на {other}: туда кладут только карту на единицу младше.</translation>
    </message>
    <message>
      <source>{card} cannot go on {other}, which takes only the next rank down, in the other colour.</source>
      <translation>{card} не ложится на {other}: туда кладут только карту на единицу младше и другого цвета.</translation>
    </message>
    <message>
      <source>{card} cannot go on {other}: colours must alternate.</source>
      <translation>{card} не ложится на {other}: цвета должны чередоваться.</translation>
    </message>
    <message>
      <source>{card} cannot go on {other}: suits must match.</source>
      <translation>{card} не ложится на {other}: нужна та же масть.</translation>
    </message>
    <message>
      <source>{card} cannot go up yet: the foundation needs {other}.</source>
      <translation>Убирать {card} наверх рано: сначала нужна карта {other}.</translation>
    </message>
    <message>
      <source>{card} belongs on the foundation of its own suit.</source>
      <translation>{card} уходит наверх только к своей масти.</translation>
    </message>
    <message>
      <source>No single card goes up: a whole suit, king to ace, goes by itself.</source>
      <translation>По одной карте здесь не убирают: масть, собранная от короля до туза, уйдёт сама.</translation>
    </message>
    <message>
      <source>A card on a foundation stays there.</source>
      <translation>Убранную наверх карту вернуть нельзя.</translation>
    </message>
    <message>
      <source>A card from a foundation can only go to a column.</source>
      <translation>С основания карту можно переложить только в столбец.</translation>
    </message>
    <message>
      <source>Name the foundation's suit, as in h3s.</source>
      <translation>Укажите масть основания, например h3s.</translation>
    </message>
    <message>
      <source>Only {limit} cards can move at once: free a cell or a column.</source>
      <translation>За раз можно перенести не больше {limit} карт: освободите ячейку или столбец.</translation>
    </message>
    <message>
      <source>Only one card can move at once: free a cell or a column.</source>
      <translation>Переносить можно только по одной карте: освободите ячейку или столбец.</translation>
    </message>
    <message>
      <source>Only {limit} cards can move at once: free a cell.</source>
      <translation>За раз можно перенести не больше {limit} карт: освободите ячейку.</translation>
    </message>
    <message>
      <source>Only one card can move at once: free a cell.</source>
      <translation>Переносить можно только по одной карте: освободите ячейку.</translation>
    </message>
    <message>
      <source>Only {limit} cards can move at once: empty a column.</source>
      <translation>За раз можно перенести не больше {limit} карт: освободите столбец.</translation>
    </message>
    <message>
      <source>Only one card can move at once: empty a column.</source>
      <translation>Переносить можно только по одной карте: освободите столбец.</translation>
    </message>
    <message>
      <source>Only a whole column can move to another.</source>
      <translation>Переносить можно только столбец целиком.</translation>
    </message>
    <message>
      <source>Only a whole column or its top card can move.</source>
      <translation>Переносить можно только столбец целиком или его верхнюю карту.</translation>
    </message>
    <message>
      <source>An empty column takes only a king.</source>
      <translation>В пустой столбец можно положить только короля.</translation>
    </message>
    <message>
      <source>An empty column takes only the top card of the waste.</source>
      <translation>В пустой столбец можно положить только верхнюю карту сброса.</translation>
    </message>
    <message>
      <source>While the fans have cards, an empty column takes only one of them.</source>
      <translation>Пока в веерах есть карты, пустой столбец заполняется только из них.</translation>
    </message>
    <message>
      <source>First put the top card of a fan on a foundation: it sets the base rank.</source>
      <translation>Сначала положите верхнюю карту одного из вееров на основание: она задаст базовый ранг.</translation>
    </message>
    <message>
      <source>No redeals are left.</source>
      <translation>Пересдач не осталось.</translation>
    </message>
    <message>
      <source>{card} has nowhere to go.</source>
      <translation>Карту {card} некуда положить.</translation>
    </message>
    <message>
      <source>{card} may still be needed on the table. Drag it to send it up all the same.</source>
      <translation>{card} ещё может пригодиться на столе. Чтобы всё же убрать карту наверх, перетащите её.</translation>
    </message>
    <message>
      <source>No card can go up safely.</source>
      <translation>Ни одну карту нельзя убрать наверх без риска.</translation>
    </message>
    <message>
      <source>The stock and the waste are empty.</source>
      <translation>Колода и сброс пусты.</translation>
    </message>
    <message>
      <source>The stock is empty.</source>
      <translation>Колода пуста.</translation>
    </message>
    <message>
      <source>Put a card in every empty column before you deal.</source>
      <translation>Перед сдачей заполните все пустые столбцы.</translation>
    </message>
    <message>
      <source>First say which card has been turned up.</source>
      <translation>Сначала укажите, какая карта открылась.</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>строка {line}: {cause}</translation>
    </message>
    <message>
      <source>the input is larger than 1 MB</source>
      <translation>объём данных больше 1 МБ</translation>
    </message>
    <message>
      <source>there are more than 100,000 moves</source>
      <translation>ходов больше 100 000</translation>
    </message>
    <message>
      <source>this is not a text file</source>
      <translation>это не текстовый файл</translation>
    </message>
    <message>
      <source>there is neither a board nor a deal number</source>
      <translation>нет ни позиции, ни номера расклада</translation>
    </message>
    <message>
      <source>'{word}' is not a game; the games are {choices}</source>
      <translation>игры «{word}» нет; есть такие: {choices}</translation>
    </message>
    <message>
      <source>to read this as {game}, write the line 'Game: {game}'</source>
      <translation>чтобы прочесть это как {game}, добавьте строку «Game: {game}»</translation>
    </message>
    <message>
      <source>the board fits several games ({choices}); name one in a 'Game:' line</source>
      <translation>позиция подходит к нескольким играм ({choices}); укажите одну в строке «Game:»</translation>
    </message>
    <message>
      <source>'{word}' is not a rule of {game}; its rules are {choices}</source>
      <translation>в игре {game} нет правила «{word}»; есть такие: {choices}</translation>
    </message>
    <message>
      <source>'{word}' is not a rule of {game}, which has none to set</source>
      <translation>«{word}» — не правило {game}: у этой игры нет настраиваемых правил</translation>
    </message>
    <message>
      <source>'{word}' is not a rule; write name=value</source>
      <translation>«{word}» — не правило; пишите имя=значение</translation>
    </message>
    <message>
      <source>{rule} cannot be '{word}'; it can be {choices}</source>
      <translation>правило {rule} не может быть «{word}»; допустимо: {choices}</translation>
    </message>
    <message>
      <source>{rule} is given two different values</source>
      <translation>для правила {rule} указаны два разных значения</translation>
    </message>
    <message>
      <source>'{word}' is not a deal number from 1 to 8589934591</source>
      <translation>«{word}» — не номер расклада от 1 до 8589934591</translation>
    </message>
    <message>
      <source>the file says {written}, but {asked} was asked for</source>
      <translation>в файле указано {written}, а запрошено {asked}</translation>
    </message>
    <message>
      <source>the board is not deal {deal}</source>
      <translation>позиция не совпадает с раскладом {deal}</translation>
    </message>
    <message>
      <source>'{word}:' is not a line of a board or a record</source>
      <translation>строки «{word}:» не бывает ни в позиции, ни в записи партии</translation>
    </message>
    <message>
      <source>there is a second '{word}:' line</source>
      <translation>строка «{word}:» встречается второй раз</translation>
    </message>
    <message>
      <source>{game} has no '{word}:' line; name the game in a 'Game:' line</source>
      <translation>в игре {game} не бывает строки «{word}:»; укажите игру в строке «Game:»</translation>
    </message>
    <message>
      <source>'{word}' is not a card</source>
      <translation>«{word}» — не карта</translation>
    </message>
    <message>
      <source>the board has unknown cards, and this needs every card, face-down ones too</source>
      <translation>в позиции есть неизвестные карты, а здесь нужны все, в том числе закрытые</translation>
    </message>
    <message>
      <source>a card that lies face up cannot be unknown; name it</source>
      <translation>открытая карта не может быть неизвестной; назовите её</translation>
    </message>
    <message>
      <source>move {number}, '{word}', turns up an unknown card; name it in the board</source>
      <translation>ход {number}, «{word}», открывает неизвестную карту; впишите её в позицию</translation>
    </message>
    <message>
      <source>{found} cards are unknown, but {expected} are missing: {missing}</source>
      <translation>неизвестных карт — {found}, а недостающих — {expected}: {missing}</translation>
    </message>
    <message>
      <source>'{word}' is not a rank</source>
      <translation>«{word}» — не ранг</translation>
    </message>
    <message>
      <source>'{word}' is not a foundation; write them as H-0 C-A D-5 S-T</source>
      <translation>«{word}» — не основание; пишите так: H-0 C-A D-5 S-T</translation>
    </message>
    <message>
      <source>'{word}' gives a foundation for the second time</source>
      <translation>«{word}» задаёт то же основание второй раз</translation>
    </message>
    <message>
      <source>'{word}' is not a move</source>
      <translation>«{word}» — не ход</translation>
    </message>
    <message>
      <source>move {number}, '{word}', is illegal. {why}</source>
      <translation>ход {number}, «{word}», невозможен. {why}</translation>
    </message>
    <message>
      <source>the number of columns is {found}, but {game} has {expected}</source>
      <translation>столбцов: {found}, а в игре {game} их {expected}</translation>
    </message>
    <message>
      <source>too many blank lines to tell the empty columns; start each column with ':'</source>
      <translation>пустых строк слишком много, чтобы найти пустые столбцы; начните каждый столбец с «:»</translation>
    </message>
    <message>
      <source>the lines could be rows or columns; add the line 'Layout: rows' or 'Layout: columns'</source>
      <translation>строки могут быть и рядами, и столбцами; добавьте строку «Layout: rows» или «Layout: columns»</translation>
    </message>
    <message>
      <source>the number of columns is {found}, but {game} has {expected}; if the lines are rows, write '-' in each gap and add the line 'Layout: rows'</source>
      <translation>столбцов здесь {found}, а в игре {game} их {expected}; если карты записаны рядами, поставьте «-» на пустых местах и добавьте строку «Layout: rows»</translation>
    </message>
    <message>
      <source>the rows do not line up in unbroken columns; write '-' in each gap</source>
      <translation>ряды не складываются в столбцы; поставьте «-» на пустых местах</translation>
    </message>
    <message>
      <source>'{word}' is not a layout; write 'Layout: rows' or 'Layout: columns'</source>
      <translation>«{word}» не подходит; напишите «Layout: rows» или «Layout: columns»</translation>
    </message>
    <message>
      <source>the number of 'Reserve:' lines is {found}, but {game} has {expected}</source>
      <translation>строк «Reserve:»: {found}, а в игре {game} их {expected}</translation>
    </message>
    <message>
      <source>too many cards in the free cells: these rules allow {expected}</source>
      <translation>слишком много карт в свободных ячейках: по этим правилам ячеек {expected}</translation>
    </message>
    <message>
      <source>the base rank is missing; add a line such as 'Base: 7'</source>
      <translation>не указан базовый ранг; добавьте строку вида «Base: 7»</translation>
    </message>
    <message>
      <source>the base rank of {game} is always {expected}</source>
      <translation>базовый ранг в игре {game} — всегда {expected}</translation>
    </message>
    <message>
      <source>'{word}' redeals cannot be left: the rules give {expected}</source>
      <translation>пересдач не может остаться «{word}»: по правилам их {expected}</translation>
    </message>
    <message>
      <source>'{word}' cannot be face down there</source>
      <translation>карта «{word}» не может лежать там закрытой</translation>
    </message>
    <message>
      <source>a column cannot be empty while the reserve has cards</source>
      <translation>столбец не может быть пустым, пока в резерве есть карты</translation>
    </message>
    <message>
      <source>'{word}' cannot be a foundation of {game}, where only whole suits go up</source>
      <translation>«{word}» не может быть основанием в {game}: там уходят только собранные масти</translation>
    </message>
    <message>
      <source>{twice} is there twice</source>
      <translation>карта {twice} встречается дважды</translation>
    </message>
    <message>
      <source>{missing} is missing</source>
      <translation>не хватает карты {missing}</translation>
    </message>
    <message>
      <source>{missing} are missing</source>
      <translation>не хватает карт {missing}</translation>
    </message>
    <message>
      <source>{twice} is there twice, and {missing} is missing</source>
      <translation>карта {twice} встречается дважды, а карты {missing} не хватает</translation>
    </message>
    <message>
      <source>there twice: {twice}; missing: {missing}</source>
      <translation>встречаются дважды: {twice}; не хватает: {missing}</translation>
    </message>
    <message>
      <source>there too often: {twice}; missing: {missing}</source>
      <translation>лишние карты: {twice}; не хватает: {missing}</translation>
    </message>
    <message>
      <source>with suits={expected} the suits are {choices}, but the board has {found}</source>
      <translation>при suits={expected} в игре масти {choices}, а в позиции — {found}</translation>
    </message>
    <message>
      <source>this KPatience game was played by custom rules that no game here has</source>
      <translation>эта партия KPatience сыграна по особым правилам, которых здесь нет</translation>
    </message>
    <message>
      <source>a branch cannot begin at move {number}: the line before it is too short</source>
      <translation>вариант не может начинаться с хода {number}: до него записано слишком мало ходов</translation>
    </message>
    <message>
      <source>this {program} file is damaged, or of a kind that cannot be read</source>
      <translation>файл {program} повреждён или записан в неизвестном формате</translation>
    </message>
    <message>
      <source>this position is not one move after the one before it</source>
      <translation>эта позиция не получается из предыдущей за один ход</translation>
    </message>
    <message>
      <source>the lines were read as rows, as they look on the table</source>
      <translation>строки прочитаны как ряды карт на столе</translation>
    </message>
    <message>
      <source>the game is played with the {found} free cells that the board shows</source>
      <translation>свободных ячеек в записи: {found}; с ними и идёт игра</translation>
    </message>
    <message>
      <source>the file does not give the rules, so it was read as {game} with {rules}</source>
      <translation>правила в файле не указаны, поэтому выбрана игра {game}: {rules}</translation>
    </message>
    <message>
      <source>the file does not name its game, and was read as {game}</source>
      <translation>в файле не названа игра, поэтому он прочитан как {game}</translation>
    </message>
    <message>
      <source>no card is marked as face down, like &lt;4C&gt;, so all were read as face up</source>
      <translation>ни одна карта не помечена как закрытая (&lt;4C&gt;), поэтому все считаются открытыми</translation>
    </message>
    <message>
      <source>'{word}' was skipped as a remark, not read as moves</source>
      <translation>строка «{word}» принята за примечание, а не за ходы, и пропущена</translation>
    </message>
    <message>
      <source>{file} cannot be read.</source>
      <translation>Не удаётся прочитать {file}.</translation>
    </message>
    <message>
      <source>{file} is larger than {limit} MB.</source>
      <translation>Файл {file} больше {limit} МБ.</translation>
    </message>
    <message>
      <source>{file} has more than {limit} million pixels.</source>
      <translation>В картинке {file} больше {limit} млн пикселей.</translation>
    </message>
    <message>
      <source>{file} takes too much time or memory to draw.</source>
      <translation>Чтобы нарисовать {file}, нужно слишком много времени или памяти.</translation>
    </message>
    <message>
      <source>{file} needs “{other}”, which is not a picture in its own folder.</source>
      <translation>Файлу {file} нужен рисунок «{other}», а в его папке такого нет.</translation>
    </message>
    <message>
      <source>{file} is not a picture, or is damaged.</source>
      <translation>Файл {file} повреждён, или это не картинка.</translation>
    </message>
    <message>
      <source>{file} is not a deck of KDE or Aisleriot, or is damaged.</source>
      <translation>Файл {file} повреждён, или это не колода KDE или Aisleriot.</translation>
    </message>
    <message>
      <source>{file} lacks the card “{card}”.</source>
      <translation>В колоде {file} нет карты «{card}».</translation>
    </message>
    <message>
      <source>Deals of the Day</source>
      <translation>Расклады дня</translation>
    </message>
    <message>
      <source>Days won: {count}. In a row: {streak}.</source>
      <translation>Выиграно раскладов дня: {count}. Дней подряд: {streak}.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Итог</translation>
    </message>
    <message>
      <source>Each can be won, and is the same for everybody with the same rules. New ones come at midnight.</source>
      <translation>Каждый сходится и одинаков у всех, кто играет по тем же правилам. Новые появляются в полночь.</translation>
    </message>
    <message>
      <source>Copy Result</source>
      <translation>Копировать итог</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Играть</translation>
    </message>
    <message>
      <source>✓ won in {time}</source>
      <translation>✓ выигран за {time}</translation>
    </message>
    <message>
      <source>in progress</source>
      <translation>начат</translation>
    </message>
    <message>
      <source>not won yet</source>
      <translation>ещё не выигран</translation>
    </message>
    <message>
      <source>Today, {day}</source>
      <translation>Сегодня, {day}</translation>
    </message>
    <message>
      <source>You play {own}, but the deal of the day is {daily}, with its usual rules.</source>
      <translation>Ваш вариант — {own}, а расклад дня — {daily} по обычным правилам.</translation>
    </message>
    <message>
      <source>This will replace your game in progress: {title}.</source>
      <translation>Незаконченная партия будет заменена: {title}.</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <translation>Она будет засчитана как поражение.</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Скопировано</translation>
    </message>
    <message>
      <source>Deal by Number</source>
      <translation>Расклад по номеру</translation>
    </message>
    <message>
      <source>A &amp;number from 1 to 8589934591:</source>
      <translation>&amp;Номер от 1 до 8589934591:</translation>
    </message>
    <message>
      <source>{rules}: {count} of {total} deals won</source>
      <translation>{rules}: выиграно раскладов — {count} из {total}</translation>
    </message>
    <message>
      <source>Hundreds of deals</source>
      <translation>Сотни раскладов</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>Расклады</translation>
    </message>
    <message>
      <source>Deals {first} to {last}: {count} won</source>
      <translation>Расклады {first}–{last}: выиграно {count}</translation>
    </message>
    <message>
      <source>Each small square is a hundred deals. Choose one, and then a deal.</source>
      <translation>Каждая клетка слева — сотня раскладов. Выберите сотню, а затем расклад.</translation>
    </message>
    <message>
      <source>Your game in progress will count as a loss.</source>
      <translation>Начатая партия будет засчитана как поражение.</translation>
    </message>
    <message>
      <source>Next Number Not Yet &amp;Won</source>
      <translation>Следую&amp;щий невыигранный</translation>
    </message>
    <message>
      <source>Deal {deal}, won</source>
      <translation>Расклад {deal}, выигран</translation>
    </message>
    <message>
      <source>Deal {deal}</source>
      <translation>Расклад {deal}</translation>
    </message>
    <message>
      <source>A deal, by columns</source>
      <translation>Расклад по столбцам</translation>
    </message>
    <message>
      <source>A deal, by rows</source>
      <translation>Расклад по рядам</translation>
    </message>
    <message>
      <source>Piles of any length</source>
      <translation>Стопки любой длины</translation>
    </message>
    <message>
      <source>{card} is on the table too often. Remove or replace one.</source>
      <translation>На столе лишняя карта {card}. Уберите или замените одну из них.</translation>
    </message>
    <message>
      <source>There are more cards than the deck has. Remove unknown ones: {count}.</source>
      <translation>Карт больше, чем в колоде. Лишних неизвестных карт: {count}.</translation>
    </message>
    <message>
      <source>{pile}: a face-down card cannot lie on a face-up one.</source>
      <translation>{pile}: закрытая карта не может лежать на открытой.</translation>
    </message>
    <message>
      <source>Cards left to place: {count}.</source>
      <translation>Осталось разложить карт: {count}.</translation>
    </message>
    <message>
      <source>Choose the base rank, or put the first card on a foundation.</source>
      <translation>Выберите базовый ранг или положите первую карту на основание.</translation>
    </message>
    <message>
      <source>{pile}: name the cards that lie face up.</source>
      <translation>{pile}: назовите открытые карты.</translation>
    </message>
    <message>
      <source>{pile} cannot be empty while the reserve has cards.</source>
      <translation>{pile} не может пустовать, пока в резерве есть карты.</translation>
    </message>
    <message>
      <source>The stock must hold whole rows. Cards left for it: {count}.</source>
      <translation>В колоде должно остаться целое число рядов, а карт для неё: {count}.</translation>
    </message>
    <message>
      <source>Set Up a Position</source>
      <translation>Расстановка карт</translation>
    </message>
    <message>
      <source>Click or drag a card, or type it: 7s, 10s, qs. Enter goes to the next pile.</source>
      <translation>Щёлкните по карте, перетащите её или наберите: 7s — 7♠, qs — Д♠ (h — ♥, d — ♦, c — ♣). Enter — следующая стопка.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Анализировать</translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation>Правила…</translation>
    </message>
    <message>
      <source>Base: {rank}</source>
      <translation>Базовый ранг: {rank}</translation>
    </message>
    <message>
      <source>Base: not set</source>
      <translation>Базовый ранг не задан</translation>
    </message>
    <message>
      <source>Base rank</source>
      <translation>Базовый ранг</translation>
    </message>
    <message>
      <source>Redeals</source>
      <translation>Пересдачи</translation>
    </message>
    <message>
      <source>Where the next card goes</source>
      <translation>Куда ляжет следующая карта</translation>
    </message>
    <message>
      <source>Unknown Card</source>
      <translation>Неизвестная</translation>
    </message>
    <message>
      <source>Turn Over</source>
      <translation>Перевернуть</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Убрать</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Очистить</translation>
    </message>
    <message>
      <source>This game's deck has no {card}.</source>
      <translation>В этом пасьянсе нет карты {card}.</translation>
    </message>
    <message>
      <source>Throw away the cards that you have laid out?</source>
      <translation>Закрыть, не сохранив расстановку?</translation>
    </message>
    <message>
      <source>Throw Away</source>
      <translation>Не сохранять</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <translation>Осталось пересдач: {count}</translation>
    </message>
    <message>
      <source>Foundations, by their top cards.</source>
      <translation>Основания, верхние карты.</translation>
    </message>
    <message>
      <source>{pile}, card {number}.</source>
      <translation>{pile}, карта {number}.</translation>
    </message>
    <message>
      <source>unknown card</source>
      <translation>неизвестная карта</translation>
    </message>
    <message>
      <source>{card}, face down.</source>
      <translation>{card}, закрытая.</translation>
    </message>
    <message>
      <source>The position is ready.</source>
      <translation>Позиция готова.</translation>
    </message>
    <message numerus="yes">
      <source>Ready, with %n unknown cards left for the stock.</source>
      <translation>
        <numerusform>Готово: %n неизвестная карта ляжет в колоду.</numerusform>
        <numerusform>Готово: %n неизвестные карты лягут в колоду.</numerusform>
        <numerusform>Готово: %n неизвестных карт лягут в колоду.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Ready, with %n cards left for the foundations.</source>
      <translation>
        <numerusform>Готово: %n оставшаяся карта ляжет на основание.</numerusform>
        <numerusform>Готово: %n оставшиеся карты лягут на основания.</numerusform>
        <numerusform>Готово: %n оставшихся карт лягут на основания.</numerusform>
      </translation>
    </message>
    <message>
      <source>Which Card Is It?</source>
      <translation>Какая это карта?</translation>
    </message>
    <message>
      <source>Take the Move Back</source>
      <translation>Отменить ход</translation>
    </message>
    <message>
      <source>{card} is elsewhere already.</source>
      <translation>Карта {card} уже лежит в другом месте.</translation>
    </message>
    <message>
      <source>{pile}: which card was turned up?</source>
      <translation>{pile}: какая карта открылась?</translation>
    </message>
    <message>
      <source>{pile}: which is new card {number} of {total}?</source>
      <translation>{pile}: назовите новую карту ({number} из {total})</translation>
    </message>
    <message>
      <source>Click it, or type it: 7s is the seven of spades.</source>
      <translation>Щёлкните по ней или наберите: 7s — семёрка пик (h — червы, d — бубны, c — трефы).</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Карточный стол</translation>
    </message>
    <message>
      <source>Choose a Game</source>
      <translation>Выбор игры</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Игры</translation>
    </message>
    <message>
      <source>My Games</source>
      <translation>Мои игры</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Свой вариант</translation>
    </message>
    <message>
      <source>A new deal will replace your game in progress.</source>
      <translation>Начатую партию заменит новый расклад.</translation>
    </message>
    <message>
      <source>About {minutes} min</source>
      <translation>Около {minutes} мин</translation>
    </message>
    <message>
      <source>Chapters</source>
      <translation>Разделы</translation>
    </message>
    <message>
      <source>Keys and Mouse</source>
      <translation>Клавиши и мышь</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Руководство</translation>
    </message>
    <message>
      <source>Mouse</source>
      <translation>Мышь</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Перетаскивание</translation>
    </message>
    <message>
      <source>Move a card, with the run on it.</source>
      <translation>Перенести карту вместе с цепочкой на ней.</translation>
    </message>
    <message>
      <source>Click</source>
      <translation>Щелчок</translation>
    </message>
    <message>
      <source>Send a card to its best place, or turn the stock.</source>
      <translation>Отправить карту на лучшее место или открыть карту из колоды.</translation>
    </message>
    <message>
      <source>Right click</source>
      <translation>Правый щелчок</translation>
    </message>
    <message>
      <source>On bare table, send up every safe card. Held on a card, show it.</source>
      <translation>По пустому месту — убрать наверх всё, что можно без риска. Зажать на карте — показать её целиком.</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Клавиатура</translation>
    </message>
    <message>
      <source>Go from pile to pile. In a column, ↑ and ↓ take more or fewer cards.</source>
      <translation>Переходить от стопки к стопке. В столбце ↑ и ↓ берут больше или меньше карт.</translation>
    </message>
    <message>
      <source>Read every face-up card of a pile.</source>
      <translation>Просмотреть все открытые карты стопки.</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Пробел</translation>
    </message>
    <message>
      <source>Pick up, put down, or turn the stock.</source>
      <translation>Взять карту, положить её или открыть карту из колоды.</translation>
    </message>
    <message>
      <source>Send the card to its best place.</source>
      <translation>Отправить карту на лучшее место.</translation>
    </message>
    <message>
      <source>Cancel a drag, a half-typed move or a hint.</source>
      <translation>Отменить перетаскивание, недописанный ход или подсказку.</translation>
    </message>
    <message>
      <source>Typed moves: the source, then the target</source>
      <translation>Ввод хода: откуда, затем куда</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Столбцы</translation>
    </message>
    <message>
      <source>Free cells, or the fans of Duchess</source>
      <translation>Свободные ячейки или веера в «Герцоге»</translation>
    </message>
    <message>
      <source>The card's foundation</source>
      <translation>Убрать карту наверх</translation>
    </message>
    <message>
      <source>Reserve, waste</source>
      <translation>Резерв, сброс</translation>
    </message>
    <message>
      <source>Turn the stock.</source>
      <translation>Листать колоду.</translation>
    </message>
    <message>
      <source>In Klondike, take the top spade down to column 3.</source>
      <translation>В «Косынке» — снять пиковую карту с основания в столбец 3.</translation>
    </message>
    <message>
      <source>During Show Me</source>
      <translation>Во время показа решения</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>Next Move</source>
      <translation>Следующий ход</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Скорость</translation>
    </message>
    <message>
      <source>Menus</source>
      <translation>Меню</translation>
    </message>
    <message>
      <source>About Solitaire Qt</source>
      <translation>О программе Solitaire Qt</translation>
    </message>
    <message>
      <source>FreeCell, Chameleon, Klondike, Spider and their relatives, with a solver that tells you whether you can still win, where you went wrong, and why.</source>
      <translation>«Свободная ячейка», «Хамелеон», «Косынка», «Паук» и родственные пасьянсы. Решатель скажет, можно ли ещё выиграть, где вы ошиблись и почему.</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
      <translation>Свободная программа под лицензией MIT. Использует Qt {version} и PySide6 под лицензией LGPL.</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>&amp;Deal with These Rules</source>
      <translation>&amp;Сдать по этим правилам</translation>
    </message>
    <message>
      <source>&amp;Rules</source>
      <translation>&amp;Правила</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <source>&amp;Look</source>
      <translation>&amp;Оформление</translation>
    </message>
    <message>
      <source>&amp;Save as My Game…</source>
      <translation>Сохранить как сво&amp;ю игру…</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>Переи&amp;меновать…</translation>
    </message>
    <message>
      <source>Dele&amp;te…</source>
      <translation>&amp;Удалить…</translation>
    </message>
    <message>
      <source>New rules apply from the next deal. The game on the table keeps its own.</source>
      <translation>Новые правила действуют со следующего расклада.</translation>
    </message>
    <message>
      <source>Your own form of {game}. Its rules are fixed, as its statistics belong to them.</source>
      <translation>Ваш вариант игры «{game}». Правила менять нельзя: к ним привязана статистика.</translation>
    </message>
    <message>
      <source>These are the rules of your game “{name}”.</source>
      <translation>Это правила вашей игры «{name}».</translation>
    </message>
    <message>
      <source>You can have {count} games of your own at most.</source>
      <translation>Своих игр может быть не больше {count}.</translation>
    </message>
    <message>
      <source>Delete “{name}”? Its results stay in the statistics of {game}.</source>
      <translation>Удалить игру «{name}»? Её результаты останутся в статистике игры «{game}».</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Rename the Game</source>
      <translation>Переименовать игру</translation>
    </message>
    <message>
      <source>Save as My Game</source>
      <translation>Сохранить как свою игру</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Название</translation>
    </message>
    <message>
      <source>Name the game. It will stand in the Game menu, with its own statistics.</source>
      <translation>Назовите игру. Она появится в меню «Игра», и у неё будет своя статистика.</translation>
    </message>
    <message>
      <source>Type a name.</source>
      <translation>Введите название.</translation>
    </message>
    <message>
      <source>Another game has that name.</source>
      <translation>Игра с таким названием уже есть.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>нет</translation>
    </message>
    <message>
      <source>fast</source>
      <translation>быстрая</translation>
    </message>
    <message>
      <source>normal</source>
      <translation>обычная</translation>
    </message>
    <message>
      <source>slow</source>
      <translation>медленная</translation>
    </message>
    <message>
      <source>as in the system</source>
      <translation>как в системе</translation>
    </message>
    <message>
      <source>large</source>
      <translation>крупный</translation>
    </message>
    <message>
      <source>very large</source>
      <translation>очень крупный</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>Размер текста</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Анимация</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>Четырёхцветная колода</translation>
    </message>
    <message>
      <source>Russian indices (Т, К, Д, В)</source>
      <translation>Русские обозначения (Т, К, Д, В)</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>Стол для левши</translation>
    </message>
    <message>
      <source>Sounds</source>
      <translation>Звуки</translation>
    </message>
    <message>
      <source>blue compass</source>
      <translation>синий компас</translation>
    </message>
    <message>
      <source>red flower</source>
      <translation>красный цветок</translation>
    </message>
    <message>
      <source>green diamond</source>
      <translation>зелёный ромб</translation>
    </message>
    <message>
      <source>violet sun</source>
      <translation>фиолетовое солнце</translation>
    </message>
    <message>
      <source>the deck's own</source>
      <translation>из этой колоды</translation>
    </message>
    <message>
      <source>green</source>
      <translation>зелёный</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>синий</translation>
    </message>
    <message>
      <source>wine</source>
      <translation>бордовый</translation>
    </message>
    <message>
      <source>slate</source>
      <translation>графитовый</translation>
    </message>
    <message>
      <source>Cards</source>
      <translation>Карты</translation>
    </message>
    <message>
      <source>classic</source>
      <translation>классический</translation>
    </message>
    <message>
      <source>with a large index</source>
      <translation>с крупными обозначениями</translation>
    </message>
    <message>
      <source>large print</source>
      <translation>крупный шрифт, без картинок</translation>
    </message>
    <message>
      <source>Card faces</source>
      <translation>Рисунок карт</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Рубашка</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>File…</source>
      <translation>Файл…</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Образец</translation>
    </message>
    <message>
      <source>With “Any”, a deal may be impossible to win. For the other choices the solver proves a win first, which can take a while.</source>
      <translation>«Любой» расклад может и не сойтись. Остальные сначала проверяет решатель, и иногда приходится подождать.</translation>
    </message>
    <message>
      <source>New deals</source>
      <translation>Новый расклад</translation>
    </message>
    <message>
      <source>Standard allows three redeals, and Strict one.</source>
      <translation>В обычном режиме три пересдачи, в строгом — одна.</translation>
    </message>
    <message>
      <source>Vegas limits the redeals, and keeps a bank of your scores.</source>
      <translation>В «Вегасе» мало пересдач, а очки копятся в банке.</translation>
    </message>
    <message>
      <source>Automatic moves</source>
      <translation>Автоматические ходы</translation>
    </message>
    <message>
      <source>safe</source>
      <translation>безопасные</translation>
    </message>
    <message>
      <source>off</source>
      <translation>выключены</translation>
    </message>
    <message>
      <source>A card goes up by itself only when that can never lose the game.</source>
      <translation>Карта сама уходит наверх, только если это ничем не грозит.</translation>
    </message>
    <message>
      <source>sends the card to its best place</source>
      <translation>отправляет карту на лучшее место</translation>
    </message>
    <message>
      <source>picks the card, then its target</source>
      <translation>первый выбирает карту, второй — место</translation>
    </message>
    <message>
      <source>A click</source>
      <translation>Щелчок</translation>
    </message>
    <message>
      <source>Dragging works either way, and so does a double click for the best place.</source>
      <translation>В обоих режимах карты можно перетаскивать, а двойной щелчок отправляет карту на лучшее место.</translation>
    </message>
    <message>
      <source>A click sends a card up only when that is safe</source>
      <translation>Щелчок убирает карту наверх, только когда это безопасно</translation>
    </message>
    <message>
      <source>Until then a click keeps it on the table, where it may still be needed.</source>
      <translation>Пока карта может пригодиться, щелчок оставляет её на столе.</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Подсказки</translation>
    </message>
    <message>
      <source>use only the cards seen</source>
      <translation>судят только по известным картам</translation>
    </message>
    <message>
      <source>peek at hidden cards</source>
      <translation>подсматривают закрытые карты</translation>
    </message>
    <message>
      <source>A fair hint is a good guess. One that peeks wins whenever the solver can.</source>
      <translation>Честная подсказка может и ошибиться. Та, что подсматривает, ведёт к победе, если решатель нашёл выигрыш.</translation>
    </message>
    <message>
      <source>Live verdict in open games</source>
      <translation>Оценивать позицию, когда все карты открыты</translation>
    </message>
    <message>
      <source>A mark below the table says whether you can still win.</source>
      <translation>Значок под столом показывает, можно ли ещё выиграть.</translation>
    </message>
    <message>
      <source>Live verdict in games with hidden cards</source>
      <translation>Оценивать позицию, когда есть закрытые карты</translation>
    </message>
    <message>
      <source>There it peeks, so it counts as help.</source>
      <translation>Такая оценка подсматривает, поэтому считается подсказкой.</translation>
    </message>
    <message>
      <source>Show the clock</source>
      <translation>Показывать часы</translation>
    </message>
    <message>
      <source>Show the score or par</source>
      <translation>Показывать очки или норму ходов</translation>
    </message>
    <message>
      <source>Show the deal's difficulty</source>
      <translation>Показывать сложность расклада</translation>
    </message>
    <message>
      <source>Something went wrong in the program. Your game is safe, and you can play on.</source>
      <translation>В программе произошла ошибка. Партия цела, можно играть дальше.</translation>
    </message>
    <message>
      <source>A report of the fault is in the log: {file}</source>
      <translation>Отчёт об ошибке записан в журнал: {file}</translation>
    </message>
    <message>
      <source>Copy the Report</source>
      <translation>Копировать отчёт</translation>
    </message>
    <message>
      <source>Save the Record</source>
      <translation>Сохранить запись партии</translation>
    </message>
    <message>
      <source>Saved to {file}.</source>
      <translation>Сохранено в {file}.</translation>
    </message>
    <message>
      <source>Could not write {file}.</source>
      <translation>Не удалось записать {file}.</translation>
    </message>
    <message>
      <source>Too few games to draw</source>
      <translation>Для графика пока мало партий</translation>
    </message>
    <message>
      <source>Latest games</source>
      <translation>Последние партии</translation>
    </message>
    <message>
      <source>{count} of {total}</source>
      <translation>{count} из {total}</translation>
    </message>
    <message>
      <source>Latest games: ● won, ○ not won; grey ones affect no streak</source>
      <translation>Последние партии: ● победа, ○ без победы; серые не влияют на серию</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>One &amp;Game</source>
      <translation>&amp;Одна игра</translation>
    </message>
    <message>
      <source>&amp;All Games</source>
      <translation>Вс&amp;е игры</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;История</translation>
    </message>
    <message>
      <source>Pr&amp;ogress</source>
      <translation>&amp;Успехи</translation>
    </message>
    <message>
      <source>&amp;Export CSV…</source>
      <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>&amp;Сбросить…</translation>
    </message>
    <message>
      <source>A game is counted when you win it, or leave it for a new deal.</source>
      <translation>Партия попадает в статистику, когда вы её выиграли или взяли новый расклад.</translation>
    </message>
    <message>
      <source>Export the History</source>
      <translation>Экспорт истории</translation>
    </message>
    <message>
      <source>Reset the statistics of all games? A backup will be kept.</source>
      <translation>Сбросить статистику всех игр? Резервная копия сохранится.</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Сбросить</translation>
    </message>
    <message>
      <source>Nothing was reset, as no backup could be made: {cause}</source>
      <translation>Статистика не сброшена: не удалось сделать резервную копию. {cause}</translation>
    </message>
    <message>
      <source>The old statistics are kept in {folder}.</source>
      <translation>Прежняя статистика сохранена в {folder}.</translation>
    </message>
    <message>
      <source>won</source>
      <translation>победа</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>поражение</translation>
    </message>
    <message>
      <source>unwinnable deal</source>
      <translation>не сходится</translation>
    </message>
    <message>
      <source>shown by the solver</source>
      <translation>показ решения</translation>
    </message>
    <message>
      <source>{deal}, won before</source>
      <translation>{deal}, повторно</translation>
    </message>
    <message>
      <source>{deal}, daily</source>
      <translation>{deal}, расклад дня</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Дата</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Расклад</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Время</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Очки</translation>
    </message>
    <message>
      <source>Undos</source>
      <translation>Отмены</translation>
    </message>
    <message>
      <source>Restarts</source>
      <translation>Заново</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Ошибки</translation>
    </message>
    <message>
      <source>History</source>
      <translation>История</translation>
    </message>
    <message>
      <source>Only deals &amp;not yet won</source>
      <translation>Только &amp;невыигранные расклады</translation>
    </message>
    <message>
      <source>Re&amp;view</source>
      <translation>Ра&amp;зобрать</translation>
    </message>
    <message>
      <source>&amp;Play This Deal Again</source>
      <translation>Сыграть зано&amp;во</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <translation>Е&amp;щё</translation>
    </message>
    <message>
      <source>&amp;Export as a Record…</source>
      <translation>&amp;Сохранить запись…</translation>
    </message>
    <message>
      <source>&amp;Delete This Game…</source>
      <translation>&amp;Удалить эту партию…</translation>
    </message>
    <message>
      <source>Delete &amp;All Games…</source>
      <translation>Удалить &amp;все партии…</translation>
    </message>
    <message>
      <source>not counted</source>
      <translation>не в счёт</translation>
    </message>
    <message>
      <source>won with help</source>
      <translation>победа с подсказками</translation>
    </message>
    <message>
      <source>won, no undo</source>
      <translation>победа без отмен</translation>
    </message>
    <message>
      <source>Only the result of this game is kept.</source>
      <translation>От этой партии сохранён только результат.</translation>
    </message>
    <message>
      <source>This game does not count in the statistics.</source>
      <translation>В статистику эта партия не идёт.</translation>
    </message>
    <message>
      <source>This game is too long to review, or cannot be read.</source>
      <translation>Эта партия слишком длинная для разбора или не читается.</translation>
    </message>
    <message>
      <source>Delete this game's moves, review and puzzles for good? Its result stays in the statistics.</source>
      <translation>Удалить ходы, разбор и задачи этой партии навсегда? Её результат останется в статистике.</translation>
    </message>
    <message>
      <source>Delete the moves, reviews and puzzles of all past games for good? Their results stay in the statistics.</source>
      <translation>Удалить ходы, разборы и задачи всех прошлых партий навсегда? Их результаты останутся в статистике.</translation>
    </message>
    <message>
      <source>Strong: “{kind}”, {count} of {total} solved.</source>
      <translation>Сильная тема: «{kind}», решено {count} из {total}.</translation>
    </message>
    <message>
      <source>Weak: “{kind}”, {count} of {total} solved.</source>
      <translation>Слабая тема: «{kind}», решено {count} из {total}.</translation>
    </message>
    <message numerus="yes">
      <source>From %n games that the coach has reviewed.</source>
      <translation>
        <numerusform>По %n разобранной партии.</numerusform>
        <numerusform>По %n разобранным партиям.</numerusform>
        <numerusform>По %n разобранным партиям.</numerusform>
      </translation>
    </message>
    <message>
      <source>The coach reviews each game after you win it or leave it.</source>
      <translation>Тренер разбирает каждую партию, когда вы её выиграли или бросили.</translation>
    </message>
    <message>
      <source>Won: {won} of {total}, leaving out unwinnable deals</source>
      <translation>Выиграно {won} из {total}, не считая раскладов, которые не сходятся</translation>
    </message>
    <message>
      <source>Mistakes a game, over time</source>
      <translation>Как менялось число ошибок за партию</translation>
    </message>
    <message numerus="yes">
      <source>Mistakes a game, over the last %n games</source>
      <translation>
        <numerusform>Ошибок за партию, в среднем по %n последней</numerusform>
        <numerusform>Ошибок за партию, в среднем по %n последним</numerusform>
        <numerusform>Ошибок за партию, в среднем по %n последним</numerusform>
      </translation>
    </message>
    <message>
      <source>Mistakes a game</source>
      <translation>Ошибок за партию</translation>
    </message>
    <message numerus="yes">
      <source>Your commonest mistake lately, made %n times</source>
      <translation>
        <numerusform>Самая частая ошибка последних партий (%n раз)</numerusform>
        <numerusform>Самая частая ошибка последних партий (%n раза)</numerusform>
        <numerusform>Самая частая ошибка последних партий (%n раз)</numerusform>
      </translation>
    </message>
    <message>
      <source>Points thrown away a game, over time</source>
      <translation>Как менялась потеря шансов за партию</translation>
    </message>
    <message numerus="yes">
      <source>Percentage points of chance thrown away a game, over the last %n</source>
      <translation>
        <numerusform>Процент шансов, потерянный за партию из-за ошибок, в среднем по %n последней</numerusform>
        <numerusform>Процент шансов, потерянный за партию из-за ошибок, в среднем по %n последним</numerusform>
        <numerusform>Процент шансов, потерянный за партию из-за ошибок, в среднем по %n последним</numerusform>
      </translation>
    </message>
    <message>
      <source>Percentage points of chance thrown away a game</source>
      <translation>Процент шансов, потерянный за партию из-за ошибок</translation>
    </message>
    <message>
      <source>Luck: {points}.</source>
      <translation>Везение: {points} %.</translation>
    </message>
    <message>
      <source>{mistake}: {points} points a game</source>
      <translation>{mistake}: {points} % шансов за партию</translation>
    </message>
    <message>
      <source>Your costliest mistake lately</source>
      <translation>Самая дорогая ошибка в последнее время</translation>
    </message>
    <message>
      <source>No mistake stands out yet.</source>
      <translation>Типичных ошибок пока не видно.</translation>
    </message>
    <message>
      <source>&amp;Practise This</source>
      <translation>От&amp;работать</translation>
    </message>
    <message>
      <source>&amp;Practise</source>
      <translation>Пот&amp;ренироваться</translation>
    </message>
    <message>
      <source>Puzzle rating: {rating}</source>
      <translation>Рейтинг в задачах: {rating}</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Сыграно</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Побед</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Побед без подсказок</translation>
    </message>
    <message>
      <source>Won with undo switched off</source>
      <translation>Побед с запретом отмены ходов</translation>
    </message>
    <message>
      <source>Lost games</source>
      <translation>Проиграно</translation>
    </message>
    <message>
      <source>Unwinnable deals</source>
      <translation>Раскладов, которые не сходятся</translation>
    </message>
    <message>
      <source>Finished by Show Me</source>
      <translation>Доиграно тренером</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Доля побед</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Текущая серия</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Лучшая серия</translation>
    </message>
    <message>
      <source>Current streak without help</source>
      <translation>Серия без подсказок</translation>
    </message>
    <message>
      <source>Best streak without help</source>
      <translation>Лучшая серия без подсказок</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Лучшее время</translation>
    </message>
    <message>
      <source>Average time of a win</source>
      <translation>Среднее время победы</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Минимум ходов</translation>
    </message>
    <message>
      <source>Average cards up without a win</source>
      <translation>В среднем собрано карт без победы</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Рекорд по очкам</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>Очков в среднем</translation>
    </message>
    <message>
      <source>Time played</source>
      <translation>Время за игрой</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Все игры</translation>
    </message>
    <message>
      <source>Won, of all played</source>
      <translation>Побед среди всех партий</translation>
    </message>
    <message numerus="yes">
      <source>Win rate over the last %n games</source>
      <translation>
        <numerusform>Доля побед за %n последнюю партию</numerusform>
        <numerusform>Доля побед за %n последние партии</numerusform>
        <numerusform>Доля побед за %n последних партий</numerusform>
      </translation>
    </message>
    <message>
      <source>Nothing that you play here counts as a game.</source>
      <translation>Эти ходы в статистику партий не идут.</translation>
    </message>
    <message>
      <source>Go Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Сначала</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Подсказка</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Показать решение</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Анализ</translation>
    </message>
    <message>
      <source>Lines</source>
      <translation>Варианты</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Заметка</translation>
    </message>
    <message>
      <source>Mark This Position</source>
      <translation>Отметить позицию</translation>
    </message>
    <message>
      <source>A note on move {number}</source>
      <translation>Заметка к ходу {number}</translation>
    </message>
    <message>
      <source>A note on the start</source>
      <translation>Заметка к начальной позиции</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Начало</translation>
    </message>
    <message>
      <source>Branch:</source>
      <translation>Вариант:</translation>
    </message>
    <message>
      <source>Marked.</source>
      <translation>Отмечено.</translation>
    </message>
    <message>
      <source>Every move</source>
      <translation>Все ходы</translation>
    </message>
    <message>
      <source>Show on Cards</source>
      <translation>Оценки на картах</translation>
    </message>
    <message>
      <source>Peek</source>
      <translation>Подсмотреть</translation>
    </message>
    <message>
      <source>Mark each card that can move with its best result.</source>
      <translation>Показать на каждой карте, к чему ведёт её лучший ход.</translation>
    </message>
    <message>
      <source>Let the solver, the hints and the verdict see the hidden cards.</source>
      <translation>Разрешить решателю и подсказкам подсматривать закрытые карты.</translation>
    </message>
    <message>
      <source>Think Longer</source>
      <translation>Подумать ещё</translation>
    </message>
    <message>
      <source>Best: {move}</source>
      <translation>Лучший ход: {move}</translation>
    </message>
    <message>
      <source>Every card is up.</source>
      <translation>Все карты собраны.</translation>
    </message>
    <message>
      <source>Name the card that has been turned up.</source>
      <translation>Назовите открывшуюся карту.</translation>
    </message>
    <message>
      <source>There is no move left.</source>
      <translation>Ходов больше нет.</translation>
    </message>
    <message>
      <source>Chances, on the cards seen</source>
      <translation>Шансы по известным картам</translation>
    </message>
    <message>
      <source>Rough chances, on the cards seen</source>
      <translation>Примерные шансы по известным картам</translation>
    </message>
    <message>
      <source>Every move loses.</source>
      <translation>Любой ход проигрывает.</translation>
    </message>
    <message>
      <source>Every move keeps the win.</source>
      <translation>Любой ход сохраняет выигрыш.</translation>
    </message>
    <message>
      <source>Wins found: {wins} of {total} moves.</source>
      <translation>Ходов, после которых найден выигрыш: {wins} из {total}.</translation>
    </message>
    <message>
      <source>Winning moves: {wins} of {total}.</source>
      <translation>Выигрывающих ходов: {wins} из {total}.</translation>
    </message>
    <message>
      <source>not known</source>
      <translation>неясно</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>проигрыш</translation>
    </message>
    <message numerus="yes">
      <source>wins in %n</source>
      <translation>
        <numerusform>за %n ход</numerusform>
        <numerusform>за %n хода</numerusform>
        <numerusform>за %n ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>New row</source>
      <translation>Новый ряд</translation>
    </message>
    <message>
      <source>Draw from stock</source>
      <translation>Из колоды</translation>
    </message>
    <message>
      <source>Redeal</source>
      <translation>Пересдача</translation>
    </message>
    <message>
      <source>foundation</source>
      <translation>основание</translation>
    </message>
    <message>
      <source>free cell</source>
      <translation>ячейка</translation>
    </message>
    <message>
      <source>empty column</source>
      <translation>пустой столбец</translation>
    </message>
    <message>
      <source>from {source} to {target}</source>
      <translation>из № {source} в № {target}</translation>
    </message>
    <message>
      <source>from {source}</source>
      <translation>из № {source}</translation>
    </message>
    <message>
      <source>to {target}</source>
      <translation>в № {target}</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>Позиция</translation>
    </message>
    <message>
      <source>Guided game</source>
      <translation>Учебная партия</translation>
    </message>
    <message>
      <source>Play On Alone</source>
      <translation>Дальше без обучения</translation>
    </message>
    <message>
      <source>That move is allowed, but the game cannot be won after it. Press Undo.</source>
      <translation>Так ходить можно, но после этого хода уже не выиграть. Нажмите «Отменить».</translation>
    </message>
    <message>
      <source>That move is allowed, but no win is in sight after it. Press Undo.</source>
      <translation>Так ходить можно, но выигрыша после этого хода не видно. Нажмите «Отменить».</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour: {card} goes on {other}.</source>
      <translation>В столбце карту кладут на карту другого цвета, которая на единицу старше: {card} на {other}.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the same suit: {card} goes on {other}.</source>
      <translation>В столбце карту кладут на карту той же масти, которая на единицу старше: {card} на {other}.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher, whatever its suit: {card} goes on {other}.</source>
      <translation>В столбце карту кладут на карту любой масти, которая на единицу старше: {card} на {other}.</translation>
    </message>
    <message>
      <source>Cards that lie in order are a run, and move together.</source>
      <translation>Карты, лежащие по порядку, образуют цепочку и переносятся вместе.</translation>
    </message>
    <message>
      <source>Cards that lie in order move together only if they are of one suit.</source>
      <translation>Карты, лежащие по порядку, переносятся вместе, только если они одной масти.</translation>
    </message>
    <message>
      <source>Any face-up card can move, with all that lie on it, in order or not.</source>
      <translation>Любую открытую карту можно перенести вместе со всеми, что лежат на ней, даже не по порядку.</translation>
    </message>
    <message>
      <source>You may move only a whole column, never a part of one.</source>
      <translation>Переносить можно только столбец целиком, часть столбца — нельзя.</translation>
    </message>
    <message>
      <source>You may move a whole column, or its last card alone, but no other part of it.</source>
      <translation>Перенести можно либо весь столбец, либо одну его верхнюю карту — ту, что ничем не накрыта.</translation>
    </message>
    <message>
      <source>How many can go depends on the room that is free: “At once”, above the table, counts it.</source>
      <translation>Чем больше свободного места, тем больше карт можно взять. Сколько именно, показывает счётчик «Можно перенести» над столом.</translation>
    </message>
    <message>
      <source>One card can always go, and one more for each free cell.</source>
      <translation>Одну карту можно перенести всегда, и ещё по одной за каждую свободную ячейку.</translation>
    </message>
    <message>
      <source>An empty column takes any card or run that can move.</source>
      <translation>В пустой столбец можно положить любую карту или цепочку, которую разрешено переносить.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with the cards that move with it.</source>
      <translation>В пустой столбец можно положить только короля — одного или с картами на нём.</translation>
    </message>
    <message>
      <source>Click the stock.</source>
      <translation>Щёлкните по колоде.</translation>
    </message>
    <message>
      <source>Click the stock's empty place.</source>
      <translation>Щёлкните там, где лежала колода.</translation>
    </message>
    <message>
      <source>Move {card} to its foundation.</source>
      <translation>Положите {card} на основание.</translation>
    </message>
    <message>
      <source>Move {card} home to its foundation.</source>
      <translation>Положите {card} на фундамент.</translation>
    </message>
    <message>
      <source>Drag along the arrow.</source>
      <translation>Перетащите мышью по стрелке.</translation>
    </message>
    <message>
      <source>No card can move now.</source>
      <translation>Других ходов сейчас нет.</translation>
    </message>
    <message>
      <source>The other moves can wait.</source>
      <translation>Остальные ходы подождут.</translation>
    </message>
    <message>
      <source>Lay a whole suit out in a column, from king down to ace, and it leaves the table. You win when every card has gone.</source>
      <translation>Соберите в столбце всю масть от короля до туза, и она уйдёт со стола. Когда уйдут все карты, вы выиграли.</translation>
    </message>
    <message>
      <source>Bring every card to the foundations: the places at the top, a suit to each.</source>
      <translation>Соберите все карты на основаниях — это места над столбцами, по одному на каждую масть.</translation>
    </message>
    <message>
      <source>Bring every card home to the foundations: the places at the top, a suit to each.</source>
      <translation>Соберите все карты на фундаментах — это места над столбцами, по одному на каждую масть.</translation>
    </message>
    <message>
      <source>The columns below them are where you sort the cards.</source>
      <translation>В столбцах карты перекладывают, чтобы добраться до нужных.</translation>
    </message>
    <message>
      <source>The first card that you put there sets the base rank.</source>
      <translation>Первая карта, которую вы туда положите, задаст базовый ранг.</translation>
    </message>
    <message>
      <source>Each suit goes up in order: {first}, {second}, {third}, on to {last}.</source>
      <translation>Каждую масть собирают по порядку: {first}, {second}, {third} и так до {last}.</translation>
    </message>
    <message>
      <source>The deal put {card} on a foundation.</source>
      <translation>При сдаче на основание легла карта {card}.</translation>
    </message>
    <message>
      <source>The twos are up from the start.</source>
      <translation>Двойки лежат на основаниях с самого начала.</translation>
    </message>
    <message>
      <source>{card} was the first card up.</source>
      <translation>Первой на основание легла карта {card}.</translation>
    </message>
    <message>
      <source>So in this game every suit starts from the same rank, the base: {rank}. It goes up in order, {first}, {second}, {third}, and ends with {last}.</source>
      <translation>Значит, в этой партии первая карта каждой масти — {rank}. Это и есть базовый ранг. Масть собирают по порядку: {first}, {second}, {third}, а в самом конце ляжет {last}.</translation>
    </message>
    <message>
      <source>After the king comes the ace: the dial on the table shows the order.</source>
      <translation>За королём идёт туз. Весь порядок показан в кружке на столе.</translation>
    </message>
    <message>
      <source>{card} starts its suit, so it can go up.</source>
      <translation>С {card} начинается масть, поэтому эту карту можно убрать наверх.</translation>
    </message>
    <message>
      <source>{card} comes next after {other}, so it can go up.</source>
      <translation>{card} идёт сразу после {other}, поэтому эту карту можно убрать наверх.</translation>
    </message>
    <message>
      <source>A card that has gone up never comes back.</source>
      <translation>Взять её обратно будет нельзя.</translation>
    </message>
    <message>
      <source>Ranks form a ring. On a foundation the ace follows the king, and the two follows the ace: {card} goes on {other}.</source>
      <translation>Ранги идут по кругу. На основании после короля кладут туза, а после туза — двойку: {card} ложится на {other}.</translation>
    </message>
    <message>
      <source>That is how you uncover cards, and keep them for later.</source>
      <translation>Так открывают нужные карты и придерживают те, чья очередь ещё не пришла.</translation>
    </message>
    <message>
      <source>Ranks form a ring. In a column a king goes on an ace, and the queen on that king: {card} goes on {other}.</source>
      <translation>Ранги идут по кругу. В столбце на туза можно положить короля, а на него, как обычно, даму. Так {card} ложится на {other}.</translation>
    </message>
    <message>
      <source>Take such cards by the one that lies under the rest.</source>
      <translation>Тяните за карту, на которой лежат остальные.</translation>
    </message>
    <message>
      <source>A free cell holds any one card, until you move it to a column or send it up. Use cells to dig out the cards that you need, and empty them again when you can.</source>
      <translation>В свободную ячейку можно отложить одну любую карту, а потом вернуть её в столбец или убрать наверх. Так добираются до нужных карт. Освобождайте ячейки при первой возможности.</translation>
    </message>
    <message>
      <source>While the fans have cards, an empty column takes only a fan's top card.</source>
      <translation>Пока в веерах есть карты, пустой столбец заполняют только верхней картой веера.</translation>
    </message>
    <message>
      <source>The reserve is gone, so you fill columns yourself.</source>
      <translation>Резерв кончился, и теперь столбцы заполняете вы сами.</translation>
    </message>
    <message>
      <source>{card} lies in the reserve, which is spread in fans.</source>
      <translation>{card} лежит в резерве, разложенном веерами.</translation>
    </message>
    <message>
      <source>The pile marked “Reserve” hides all its cards but one.</source>
      <translation>В стопке с подписью «Резерв» открыта только одна карта.</translation>
    </message>
    <message>
      <source>Only a top card can leave it, for a column or a foundation, and nothing goes back. Empty it as soon as you can.</source>
      <translation>Из резерва берут только верхнюю карту — в столбец или на основание; класть в него ничего нельзя. Старайтесь разобрать его поскорее.</translation>
    </message>
    <message>
      <source>A column was emptied, and {card} came from the reserve to fill it. That happens by itself for as long as the reserve has cards.</source>
      <translation>Столбец опустел, и в него сразу легла карта из резерва: {card}. Так будет каждый раз, пока резерв не кончится.</translation>
    </message>
    <message numerus="yes">
      <source>The face-down pile is the stock. A click on it turns %n cards onto the pile beside it, the waste.</source>
      <translation>
        <numerusform>Стопка рубашкой вверх — это колода. Щелчок по ней открывает %n карту. Открытые карты ложатся рядом, в сброс.</numerusform>
        <numerusform>Стопка рубашкой вверх — это колода. Щелчок по ней открывает %n карты. Открытые карты ложатся рядом, в сброс.</numerusform>
        <numerusform>Стопка рубашкой вверх — это колода. Щелчок по ней открывает %n карт. Открытые карты ложатся рядом, в сброс.</numerusform>
      </translation>
    </message>
    <message>
      <source>The face-down pile is the stock. A click on it turns one card onto the pile beside it, the waste.</source>
      <translation>Стопка рубашкой вверх — это колода. Щелчок по ней открывает одну карту. Открытые карты ложатся рядом, в сброс.</translation>
    </message>
    <message>
      <source>There is no redeal: you go through the stock once.</source>
      <translation>Пересдач нет: колоду листают один раз.</translation>
    </message>
    <message>
      <source>You may turn it at any time, even when another move is possible.</source>
      <translation>Листать колоду можно когда угодно, даже если есть другой ход.</translation>
    </message>
    <message>
      <source>The top card of the waste, such as {card}, can go to a column or a foundation. Then the card under it can be played.</source>
      <translation>Верхнюю карту сброса, например {card}, можно положить в столбец или на основание. Тогда станет доступна карта под ней.</translation>
    </message>
    <message>
      <source>To see every card that you have turned, choose View → Stock Cards Seen.</source>
      <translation>Чтобы увидеть все карты, которые вы уже открывали, выберите «Вид → Вышедшие карты колоды».</translation>
    </message>
    <message>
      <source>The stock has run out. A click turns the waste over, in the same order.</source>
      <translation>Колода кончилась. По щелчку сброс снова станет колодой, и карты пойдут в том же порядке.</translation>
    </message>
    <message>
      <source>You may do that as often as you like.</source>
      <translation>Пересдавать можно сколько угодно.</translation>
    </message>
    <message numerus="yes">
      <source>You may do that %n times in a game.</source>
      <translation>
        <numerusform>За партию так можно сделать %n раз.</numerusform>
        <numerusform>За партию так можно сделать %n раза.</numerusform>
        <numerusform>За партию так можно сделать %n раз.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock, the face-down pile, deals a card onto each of %n columns.</source>
      <translation>
        <numerusform>Стопка рубашкой вверх — это колода. Щелчок по ней сдаёт по карте в %n столбец.</numerusform>
        <numerusform>Стопка рубашкой вверх — это колода. Щелчок по ней сдаёт по карте в %n столбца.</numerusform>
        <numerusform>Стопка рубашкой вверх — это колода. Щелчок по ней сдаёт по карте в %n столбцов.</numerusform>
      </translation>
    </message>
    <message>
      <source>No column may be empty then.</source>
      <translation>Пустых столбцов при этом быть не должно.</translation>
    </message>
    <message>
      <source>They cover what you have built, so tidy up first.</source>
      <translation>Новые карты накроют собранное, поэтому сначала сделайте полезные ходы.</translation>
    </message>
    <message>
      <source>A face-down card turns up once it is uncovered. Uncover them as soon as you can.</source>
      <translation>Закрытая карта открывается, как только на ней ничего не лежит. Старайтесь открыть их поскорее.</translation>
    </message>
    <message>
      <source>King to ace of one suit lay in order, so all thirteen went up by themselves.</source>
      <translation>Масть собрана от короля до туза, и все тринадцать карт сами ушли на основание.</translation>
    </message>
    <message>
      <source>A foundation's top card may come back down, to hold another in a column.</source>
      <translation>Верхнюю карту основания можно вернуть в столбец, чтобы положить на неё другую.</translation>
    </message>
    <message>
      <source>{card} went up by itself. The program does that only when it cannot harm you. A card on which another may still need to lie waits until you send it.</source>
      <translation>Карта {card} ушла наверх сама. Программа делает так, только когда это не может вам навредить. Карту, на которую ещё может лечь другая, убираете вы.</translation>
    </message>
    <message>
      <source>You have met every rule that this deal shows. Follow the arrows to the win, or play on alone. A game is lost when no useful move is left; Undo always takes a move back, and F1 has the rules and advice.</source>
      <translation>Новых правил в этой партии не будет. Идите по стрелкам до победы или доиграйте сами. Партия проиграна, когда не остаётся полезных ходов; любой ход можно отменить. Правила и советы — по клавише F1.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Цель</translation>
    </message>
    <message>
      <source>Where a suit starts</source>
      <translation>С чего начинается масть</translation>
    </message>
    <message>
      <source>Sending a card up</source>
      <translation>Карту — наверх</translation>
    </message>
    <message>
      <source>After the king, the ace</source>
      <translation>После короля — туз</translation>
    </message>
    <message>
      <source>Building columns</source>
      <translation>Как класть в столбцы</translation>
    </message>
    <message>
      <source>A king on an ace</source>
      <translation>Король на туза</translation>
    </message>
    <message>
      <source>Several cards at once</source>
      <translation>Несколько карт сразу</translation>
    </message>
    <message>
      <source>The free cells</source>
      <translation>Свободные ячейки</translation>
    </message>
    <message>
      <source>An empty column</source>
      <translation>Пустой столбец</translation>
    </message>
    <message>
      <source>The reserve</source>
      <translation>Резерв</translation>
    </message>
    <message>
      <source>The reserve fills the gap</source>
      <translation>Столбец заполняется из резерва</translation>
    </message>
    <message>
      <source>The stock</source>
      <translation>Колода</translation>
    </message>
    <message>
      <source>The waste</source>
      <translation>Сброс</translation>
    </message>
    <message>
      <source>A redeal</source>
      <translation>Пересдача</translation>
    </message>
    <message>
      <source>Face-down cards</source>
      <translation>Закрытые карты</translation>
    </message>
    <message>
      <source>A finished suit</source>
      <translation>Собранная масть</translation>
    </message>
    <message>
      <source>Taking a card down</source>
      <translation>Карту — обратно</translation>
    </message>
    <message>
      <source>Now you know the game</source>
      <translation>Теперь вы знаете игру</translation>
    </message>
    <message>
      <source>Show Me plays the whole win.</source>
      <translation>Всю партию покажет команда «Показать решение».</translation>
    </message>
    <message>
      <source>This game is too long to review.</source>
      <translation>Эта партия слишком длинная для разбора.</translation>
    </message>
    <message>
      <source>Enter plays the hint.</source>
      <translation>Enter — сыграть по подсказке.</translation>
    </message>
    <message>
      <source>Rewind the Game</source>
      <translation>Вернуться к выигрышной позиции</translation>
    </message>
    <message>
      <source>Looking for the last winnable position…</source>
      <translation>Ищу последнюю выигрышную позицию…</translation>
    </message>
    <message>
      <source>See the Review</source>
      <translation>Открыть разбор</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>Почему?</translation>
    </message>
    <message>
      <source>This game could not be won from the start.</source>
      <translation>Этот расклад не сходится.</translation>
    </message>
    <message>
      <source>The solver could not prove any position of this game winnable.</source>
      <translation>Решатель не нашёл выигрыша ни в одной позиции этой партии.</translation>
    </message>
    <message>
      <source>You can still win from here.</source>
      <translation>Отсюда ещё можно выиграть.</translation>
    </message>
    <message numerus="yes">
      <source>Went back %n moves: you can win from here.</source>
      <translation>
        <numerusform>Отменён %n ход. Отсюда можно выиграть.</numerusform>
        <numerusform>Отменено %n хода. Отсюда можно выиграть.</numerusform>
        <numerusform>Отменено %n ходов. Отсюда можно выиграть.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n later moves are undecided, and may be winnable too.</source>
      <translation>
        <numerusform>Возможно, хватило бы отменить и меньше: %n ход не проверен.</numerusform>
        <numerusform>Возможно, хватило бы отменить и меньше: %n хода не проверены.</numerusform>
        <numerusform>Возможно, хватило бы отменить и меньше: %n ходов не проверены.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is hindsight: it does not make your next move a mistake.</source>
      <translation>Следующий ваш ход упустил победу, но не обязательно был ошибкой: это видно лишь задним числом.</translation>
    </message>
    <message>
      <source>Your next move lost the game:</source>
      <translation>Вот ход, который всё испортил:</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Ваш ход</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>Продолжайте</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>Верно!</translation>
    </message>
    <message>
      <source>That loses</source>
      <translation>Этот ход проигрывает</translation>
    </message>
    <message>
      <source>Out of moves</source>
      <translation>Ходы кончились</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Пока неясно</translation>
    </message>
    <message>
      <source>The better line</source>
      <translation>Решение</translation>
    </message>
    <message>
      <source>Playing on</source>
      <translation>Доигрывание</translation>
    </message>
    <message>
      <source>&amp;Return to the Second Try</source>
      <translation>&amp;Вернуться к попытке</translation>
    </message>
    <message>
      <source>A Second Try</source>
      <translation>Вторая попытка</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Назад</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>&amp;Дальше</translation>
    </message>
    <message>
      <source>Tr&amp;y Again</source>
      <translation>Попробовать &amp;ещё раз</translation>
    </message>
    <message>
      <source>Show Ans&amp;wer</source>
      <translation>Реше&amp;ние</translation>
    </message>
    <message>
      <source>&amp;Analyse</source>
      <translation>&amp;Анализ</translation>
    </message>
    <message>
      <source>There is better</source>
      <translation>Есть ход сильнее</translation>
    </message>
    <message>
      <source>That does no harm, but decides nothing yet.</source>
      <translation>Этот ход не вредит, но пока ничего не решает.</translation>
    </message>
    <message>
      <source>Your answer was right. The moves after it are not judged.</source>
      <translation>Ответ засчитан. Дальнейшие ходы не проверяются.</translation>
    </message>
    <message>
      <source>That keeps your chances.</source>
      <translation>Этот ход сохраняет шансы.</translation>
    </message>
    <message>
      <source>That keeps the win.</source>
      <translation>Этот ход сохраняет выигрыш.</translation>
    </message>
    <message>
      <source>Those moves did no harm, but the goal is not reached. Try another way.</source>
      <translation>Эти ходы ничего не испортили, но цель не достигнута. Попробуйте иначе.</translation>
    </message>
    <message>
      <source>The solver found no win after that move, and no proof of a loss. Try another.</source>
      <translation>После этого хода не удалось ни найти выигрыш, ни доказать проигрыш. Попробуйте другой.</translation>
    </message>
    <message>
      <source>{number} of {total}:</source>
      <translation>Шаг {number} из {total}.</translation>
    </message>
    <message>
      <source>The goal:</source>
      <translation>Цель:</translation>
    </message>
    <message>
      <source>&amp;Return to the Puzzle</source>
      <translation>&amp;Вернуться к задаче</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Тренировка</translation>
    </message>
    <message>
      <source>Kind of mistake</source>
      <translation>Вид ошибки</translation>
    </message>
    <message>
      <source>Round over</source>
      <translation>Раунд окончен</translation>
    </message>
    <message>
      <source>A&amp;nother Round</source>
      <translation>&amp;Ещё раунд</translation>
    </message>
    <message>
      <source>Looking for a puzzle in new deals.</source>
      <translation>Ищу задачу в новых раскладах.</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>&amp;Следующая задача</translation>
    </message>
    <message>
      <source>Every kind of mistake</source>
      <translation>Любые ошибки</translation>
    </message>
    <message>
      <source>No puzzle</source>
      <translation>Задачи нет</translation>
    </message>
    <message>
      <source>None of the deals tried gave one. Try again, or choose another kind.</source>
      <translation>В проверенных раскладах её не нашлось. Попробуйте ещё раз или выберите другой вид ошибки.</translation>
    </message>
    <message>
      <source>Puzzle {number} of {total}, rated {rating}.</source>
      <translation>Задача {number} из {total}, сложность {rating}.</translation>
    </message>
    <message>
      <source>From your own game: {title}.</source>
      <translation>Из вашей партии: {title}.</translation>
    </message>
    <message>
      <source>A puzzle that you have missed before.</source>
      <translation>Задача, в которой вы уже ошибались.</translation>
    </message>
    <message numerus="yes">
      <source>%n more are due.</source>
      <translation>
        <numerusform>На сегодня ещё %n задача.</numerusform>
        <numerusform>На сегодня ещё %n задачи.</numerusform>
        <numerusform>На сегодня ещё %n задач.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change}).</source>
      <translation>Ваш рейтинг: {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your rating: {rating}.</source>
      <translation>Ваш рейтинг: {rating}.</translation>
    </message>
    <message>
      <source>Solved: {count} of {total}.</source>
      <translation>Решено: {count} из {total}.</translation>
    </message>
    <message>
      <source>To work on: “{kind}”.</source>
      <translation>Над чем поработать: «{kind}».</translation>
    </message>
    <message numerus="yes">
      <source>The %n puzzles that you missed will come back on another day.</source>
      <translation>
        <numerusform>%n нерешённая задача вернётся в другой день.</numerusform>
        <numerusform>%n нерешённые задачи вернутся в другой день.</numerusform>
        <numerusform>%n нерешённых задач вернутся в другой день.</numerusform>
      </translation>
    </message>
    <message>
      <source>The principles of this round:</source>
      <translation>Принципы этого раунда:</translation>
    </message>
    <message>
      <source>A mistake</source>
      <translation>Ошибка</translation>
    </message>
    <message>
      <source>Well found</source>
      <translation>Отличный ход</translation>
    </message>
    <message>
      <source>A long way round</source>
      <translation>Лишние ходы</translation>
    </message>
    <message>
      <source>Good luck</source>
      <translation>Повезло</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Не повезло</translation>
    </message>
    <message>
      <source>Chances: about {chance} %</source>
      <translation>Шансы: ≈{chance} %</translation>
    </message>
    <message>
      <source>{card} shows.</source>
      <translation>Сверху {card}.</translation>
    </message>
    <message>
      <source>{move} Lost here.</source>
      <translation>{move} Здесь партия проиграна.</translation>
    </message>
    <message numerus="yes">
      <source>Then %n cards go up.</source>
      <translation>
        <numerusform>Следом наверх уходит %n карта.</numerusform>
        <numerusform>Следом наверх уходят %n карты.</numerusform>
        <numerusform>Следом наверх уходят %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Then %n more moves.</source>
      <translation>
        <numerusform>Затем ещё %n ход.</numerusform>
        <numerusform>Затем ещё %n хода.</numerusform>
        <numerusform>Затем ещё %n ходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>Think &amp;Longer</source>
      <translation>Подумать &amp;ещё</translation>
    </message>
    <message>
      <source>Key Moves</source>
      <translation>Главное</translation>
    </message>
    <message>
      <source>All Moves</source>
      <translation>Все ходы</translation>
    </message>
    <message>
      <source>Moves that mattered</source>
      <translation>Решающие ходы</translation>
    </message>
    <message>
      <source>Shorter &amp;Way</source>
      <translation>Короткий &amp;путь</translation>
    </message>
    <message>
      <source>Better L&amp;ine</source>
      <translation>Реше&amp;ние</translation>
    </message>
    <message>
      <source>A narrow place</source>
      <translation>Узкое место</translation>
    </message>
    <message>
      <source>The only move</source>
      <translation>Единственный ход</translation>
    </message>
    <message>
      <source>{mistake} (undone)</source>
      <translation>{mistake} (ход отменён)</translation>
    </message>
    <message>
      <source>You are only looking: your game stays at move {number}.</source>
      <translation>Это только просмотр: ваша партия остаётся на ходу {number}.</translation>
    </message>
    <message>
      <source>To play on from here instead, make a move.</source>
      <translation>Чтобы играть с этого места, сделайте ход.</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>Show the &amp;Win</source>
      <translation>Показать выигры&amp;ш</translation>
    </message>
    <message>
      <source>You are playing on. Choose a move to return to the game.</source>
      <translation>Вы играете дальше. Чтобы вернуться к партии, выберите ход.</translation>
    </message>
    <message>
      <source>A review needs every card, and some here are not known.</source>
      <translation>Для разбора нужны все карты, а здесь есть неизвестные.</translation>
    </message>
    <message>
      <source>Redo steps through the shorter way.</source>
      <translation>Нажимайте «Вернуть», чтобы пройти короткий путь.</translation>
    </message>
    <message>
      <source>&amp;Return to the Review</source>
      <translation>Вернуться к &amp;разбору</translation>
    </message>
    <message>
      <source>Your chances through the game</source>
      <translation>Ваши шансы по ходу партии</translation>
    </message>
    <message>
      <source>The whole game</source>
      <translation>Вся партия</translation>
    </message>
    <message>
      <source>Rules as now set: {name}</source>
      <translation>Действующие правила ({name})</translation>
    </message>
    <message>
      <source>In this deal the foundations run:</source>
      <translation>В этом раскладе масти собирают в таком порядке:</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Фундаменты</translation>
    </message>
    <message>
      <source>Foundations</source>
      <translation>Основания</translation>
    </message>
    <message>
      <source>Free cells</source>
      <translation>Свободные ячейки</translation>
    </message>
    <message>
      <source>Reserve</source>
      <translation>Резерв</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Колода</translation>
    </message>
    <message>
      <source>Waste</source>
      <translation>Сброс</translation>
    </message>
    <message>
      <source>The advice below is for the usual rules. Not all of it holds under these.</source>
      <translation>Советы ниже написаны для обычных правил. При этих правилах верны не все из них.</translation>
    </message>
    <message>
      <source>Stock cards seen</source>
      <translation>Вышедшие карты колоды</translation>
    </message>
    <message>
      <source>Still to come, the next first</source>
      <translation>В колоде, по порядку выхода</translation>
    </message>
    <message>
      <source>In the waste, the top card last</source>
      <translation>В сбросе, снизу вверх</translation>
    </message>
    <message>
      <source>The stock is used up.</source>
      <translation>Колода кончилась.</translation>
    </message>
    <message>
      <source>Not yet seen: {cards}</source>
      <translation>Неизвестный остаток: {cards}</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>Медленнее</translation>
    </message>
    <message>
      <source>Faster</source>
      <translation>Быстрее</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Остановить</translation>
    </message>
    <message>
      <source>The solver found no win from here, though there may be one.</source>
      <translation>Решатель не нашёл выигрыша, но, возможно, он есть.</translation>
    </message>
    <message>
      <source>This position is lost: there is no win to show.</source>
      <translation>Позиция проиграна: показать нечего.</translation>
    </message>
    <message>
      <source>Press Space to go on.</source>
      <translation>Чтобы продолжить, нажмите пробел.</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>Можно выиграть</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Уже не выиграть</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Пасьянс сошёлся</translation>
    </message>
    <message>
      <source>Unwinnable deal</source>
      <translation>Расклад не сходится</translation>
    </message>
    <message>
      <source>{verdict} (peeks)</source>
      <translation>{verdict} (с подсматриванием)</translation>
    </message>
    <message>
      <source>Can this position be won?</source>
      <translation>Можно ли выиграть из этой позиции?</translation>
    </message>
    <message>
      <source>Nobody can win this deal, so leaving it ends no streak.</source>
      <translation>Расклад не сходится, поэтому серия побед не прервётся.</translation>
    </message>
    <message>
      <source>Can this position be won? The solver looks at the face-down cards, so this counts as help.</source>
      <translation>Можно ли ещё выиграть? Решатель подсматривает закрытые карты, поэтому оценка считается подсказкой.</translation>
    </message>
    <message>
      <source>Can this position be won? Click to review the game.</source>
      <translation>Можно ли ещё выиграть? Щёлкните, чтобы разобрать партию.</translation>
    </message>
    <message>
      <source>Chances: roughly {chance} %</source>
      <translation>Шансы: ориентировочно {chance} %</translation>
    </message>
    <message>
      <source>How often good play wins from here, on the cards seen. It counts as help.</source>
      <translation>Как часто отсюда выигрывает хороший игрок, судя по известным картам. Это считается подсказкой.</translation>
    </message>
    <message>
      <source>This is a rough estimate, since the solver is not compiled.</source>
      <translation>Это грубая оценка: решатель не скомпилирован.</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Новый расклад</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>К развилке</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Не отмечать</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <source>&amp;New Deal</source>
      <translation>&amp;Новый расклад</translation>
    </message>
    <message>
      <source>Ne&amp;xt Number</source>
      <translation>Сл&amp;едующий номер</translation>
    </message>
    <message>
      <source>Deal by Nu&amp;mber…</source>
      <translation>Расклад по но&amp;меру…</translation>
    </message>
    <message>
      <source>Deals of the &amp;Day…</source>
      <translation>Расклады &amp;дня…</translation>
    </message>
    <message>
      <source>Di&amp;fficulty of New Deals</source>
      <translation>Какой раск&amp;лад сдавать</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>Начать сн&amp;ачала</translation>
    </message>
    <message>
      <source>Pa&amp;use</source>
      <translation>Па&amp;уза</translation>
    </message>
    <message>
      <source>&amp;Choose a Game…</source>
      <translation>Выбрать и&amp;гру…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Открыть…</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>&amp;Статистика</translation>
    </message>
    <message>
      <source>Reset the &amp;Bank…</source>
      <translation>Обнулить &amp;банк…</translation>
    </message>
    <message>
      <source>Rules and O&amp;ptions…</source>
      <translation>&amp;Правила и настройки…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>В&amp;ыход</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Правка</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Отменить</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Ве&amp;рнуть</translation>
    </message>
    <message>
      <source>Redo &amp;All</source>
      <translation>Вернуть &amp;всё</translation>
    </message>
    <message>
      <source>&amp;Take Back the New Deal</source>
      <translation>&amp;Вернуть прежний расклад</translation>
    </message>
    <message>
      <source>&amp;Send Safe Cards Up</source>
      <translation>&amp;Убрать наверх всё, что можно без риска</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Доиграть</translation>
    </message>
    <message>
      <source>&amp;Copy Position</source>
      <translation>&amp;Копировать позицию</translation>
    </message>
    <message>
      <source>Copy with &amp;Hidden Cards</source>
      <translation>Копировать, раскр&amp;ыв все карты</translation>
    </message>
    <message>
      <source>Copy Recor&amp;d</source>
      <translation>Копировать &amp;запись партии</translation>
    </message>
    <message>
      <source>&amp;Paste Position or Record</source>
      <translation>В&amp;ставить позицию или запись</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Тренер</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Подсказка</translation>
    </message>
    <message>
      <source>&amp;Play the Hint</source>
      <translation>&amp;Сыграть по подсказке</translation>
    </message>
    <message>
      <source>&amp;Show Me</source>
      <translation>Показать &amp;решение</translation>
    </message>
    <message>
      <source>Show &amp;My Chances</source>
      <translation>Показывать мо&amp;и шансы</translation>
    </message>
    <message>
      <source>&amp;Back to the Last Winnable Position</source>
      <translation>&amp;Вернуться к последней выигрышной позиции</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>Раз&amp;бор партии</translation>
    </message>
    <message>
      <source>Past &amp;Games</source>
      <translation>Про&amp;шлые партии</translation>
    </message>
    <message>
      <source>Pra&amp;ctice</source>
      <translation>&amp;Тренировка</translation>
    </message>
    <message>
      <source>&amp;Analyse This Position</source>
      <translation>&amp;Анализ этой позиции</translation>
    </message>
    <message>
      <source>S&amp;et Up a Position…</source>
      <translation>Расставить по&amp;зицию…</translation>
    </message>
    <message>
      <source>&amp;Last Analysis</source>
      <translation>Последни&amp;й анализ</translation>
    </message>
    <message>
      <source>&amp;No Help Until the Game Is Over</source>
      <translation>Б&amp;ез подсказок до конца партии</translation>
    </message>
    <message>
      <source>No &amp;Undo and No Restart</source>
      <translation>Без от&amp;мены ходов и возврата к началу</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <source>Mark the Cards &amp;Needed Next</source>
      <translation>Отмечать &amp;нужные карты</translation>
    </message>
    <message>
      <source>Mark Every Card of a &amp;Rank</source>
      <translation>Отмечать карты одного &amp;ранга</translation>
    </message>
    <message>
      <source>Stock Cards &amp;Seen</source>
      <translation>&amp;Вышедшие карты колоды</translation>
    </message>
    <message>
      <source>Show the Piles' &amp;Keys</source>
      <translation>Показывать &amp;клавиши стопок</translation>
    </message>
    <message>
      <source>Large &amp;Print</source>
      <translation>Крупный &amp;шрифт</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>Во весь &amp;экран</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Язык</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <source>&amp;Guided Game</source>
      <translation>&amp;Учебная партия</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>&amp;Руководство</translation>
    </message>
    <message>
      <source>&amp;Keys and Mouse</source>
      <translation>&amp;Клавиши и мышь</translation>
    </message>
    <message>
      <source>&amp;About Solitaire Qt</source>
      <translation>&amp;О программе Solitaire Qt</translation>
    </message>
    <message>
      <source>Note: {warning}.</source>
      <translation>Обратите внимание: {warning}.</translation>
    </message>
    <message>
      <source>Opened at the start. Redo steps through the moves.</source>
      <translation>Партия открыта с начала. Кнопка «Вернуть» показывает ходы по одному.</translation>
    </message>
    <message>
      <source>Opened after the last move. Undo and Redo step through the moves.</source>
      <translation>Партия открыта на последнем ходу. Листайте ходы кнопками «Отменить» и «Вернуть».</translation>
    </message>
    <message>
      <source>Cannot open {source}: {cause}</source>
      <translation>Не удалось открыть {source}: {cause}</translation>
    </message>
    <message>
      <source>Set Up a Position…</source>
      <translation>Расставить позицию…</translation>
    </message>
    <message>
      <source>Edit This Position…</source>
      <translation>Изменить эту позицию…</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>Открыть…</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>Сохранить как…</translation>
    </message>
    <message>
      <source>Copy Position</source>
      <translation>Копировать позицию</translation>
    </message>
    <message>
      <source>Copy Record</source>
      <translation>Копировать запись партии</translation>
    </message>
    <message>
      <source>Paste Position or Record</source>
      <translation>Вставить позицию или запись</translation>
    </message>
    <message>
      <source>Recent Analyses</source>
      <translation>Недавние анализы</translation>
    </message>
    <message>
      <source>Name It Again</source>
      <translation>Назвать заново</translation>
    </message>
    <message>
      <source>Was that the wrong card?</source>
      <translation>Ошиблись картой?</translation>
    </message>
    <message>
      <source>This deal is still being played, and No Help is switched on.</source>
      <translation>Этот расклад ещё не доигран, а подсказки отключены до конца партии.</translation>
    </message>
    <message>
      <source>{game}, deal {deal}</source>
      <translation>{game}, расклад {deal}</translation>
    </message>
    <message>
      <source>with notes</source>
      <translation>с заметками</translation>
    </message>
    <message>
      <source>&amp;Play On from Here in My Game</source>
      <translation>&amp;Продолжить мою партию отсюда</translation>
    </message>
    <message>
      <source>Only Winnable Deals</source>
      <translation>Сдавать только сходящиеся</translation>
    </message>
    <message>
      <source>Found damaged: {files}. What could be read is rescued, and copies are kept.</source>
      <translation>Повреждены данные: {files}. Всё, что удалось прочесть, восстановлено; копии сохранены.</translation>
    </message>
    <message>
      <source>Written by a newer version: {files}. That is left untouched, and this version saves beside it.</source>
      <translation>Записано более новой версией: {files}. Эти файлы останутся нетронутыми, а ваша игра сохраняется рядом.</translation>
    </message>
    <message>
      <source>Cannot save to {folder}: is the disk full or read-only? Play on; saving resumes when it can.</source>
      <translation>Не удаётся сохранить в {folder}: диск заполнен или защищён от записи? Играйте дальше: сохранение возобновится само.</translation>
    </message>
    <message>
      <source>Saving works again.</source>
      <translation>Сохранение снова работает.</translation>
    </message>
    <message>
      <source>The built-in picture is used instead.</source>
      <translation>Взято встроенное оформление.</translation>
    </message>
    <message>
      <source>the archive of games</source>
      <translation>архив партий</translation>
    </message>
    <message>
      <source>a saved game</source>
      <translation>сохранённая партия</translation>
    </message>
    <message>
      <source>the settings</source>
      <translation>настройки</translation>
    </message>
    <message>
      <source>the statistics</source>
      <translation>статистика</translation>
    </message>
    <message>
      <source>Opened board</source>
      <translation>Своя позиция</translation>
    </message>
    <message>
      <source>Cards up</source>
      <translation>Собрано</translation>
    </message>
    <message>
      <source>Automatic moves count too.</source>
      <translation>Автоматические ходы тоже считаются.</translation>
    </message>
    <message>
      <source>Cards that can move at once: {count} onto a card, {fewer} to an empty column.</source>
      <translation>Сколько карт можно перенести сразу: на карту — {count}, в пустой столбец — {fewer}.</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>Можно перенести</translation>
    </message>
    <message>
      <source>Deal of the day, {day}</source>
      <translation>Расклад дня, {day}</translation>
    </message>
    <message>
      <source>Won before</source>
      <translation>Уже выигран</translation>
    </message>
    <message>
      <source>With help</source>
      <translation>С подсказками</translation>
    </message>
    <message>
      <source>Coach off</source>
      <translation>Тренер выключен</translation>
    </message>
    <message>
      <source>No help</source>
      <translation>Без подсказок</translation>
    </message>
    <message>
      <source>No undo</source>
      <translation>Без отмены</translation>
    </message>
    <message>
      <source>stake 52</source>
      <translation>ставка 52</translation>
    </message>
    <message>
      <source>Your Vegas scores added up, with this game's from its first move. A deal that you play again changes nothing.</source>
      <translation>Сумма очков за все партии в «Вегасе»; эта партия входит в неё с первого хода. Переигранный расклад банка не меняет.</translation>
    </message>
    <message>
      <source>Bank</source>
      <translation>Банк</translation>
    </message>
    <message>
      <source>Par is the shortest win that the solver has found.</source>
      <translation>Норма — число ходов в самом коротком решении, которое нашёл решатель.</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Норма</translation>
    </message>
    <message>
      <source>{rules}. Wins in a row: {all}. Streak without help: {unaided}.</source>
      <translation>{rules}. Побед подряд: {all}. Серия без подсказок: {unaided}.</translation>
    </message>
    <message>
      <source>{count} without help</source>
      <translation>без подсказок: {count}</translation>
    </message>
    <message>
      <source>Streak</source>
      <translation>Серия</translation>
    </message>
    <message>
      <source>The position has been copied, with ?? for the cards not yet seen.</source>
      <translation>Позиция скопирована. Вместо карт, которых вы ещё не видели, стоит «??».</translation>
    </message>
    <message>
      <source>The position has been copied.</source>
      <translation>Позиция скопирована.</translation>
    </message>
    <message>
      <source>The record has been copied.</source>
      <translation>Запись партии скопирована.</translation>
    </message>
    <message>
      <source>the text</source>
      <translation>текст</translation>
    </message>
    <message>
      <source>Open a Board or a Record</source>
      <translation>Открыть позицию или запись партии</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Открываю…</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>this is not an ordinary file</source>
      <translation>это не обычный файл</translation>
    </message>
    <message>
      <source>Is each line of cards a row, as it looks on the table, or a column?</source>
      <translation>Каждая строка — это ряд карт, как они лежат на столе, или столбец?</translation>
    </message>
    <message>
      <source>A Row</source>
      <translation>Ряд</translation>
    </message>
    <message>
      <source>A Column</source>
      <translation>Столбец</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Заменить</translation>
    </message>
    <message>
      <source>Undo Move</source>
      <translation>Отменить ход</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>The clock has stopped.</source>
      <translation>Часы остановлены.</translation>
    </message>
    <message>
      <source>This deal could not be won, however it was played.</source>
      <translation>Этот расклад не сходится, как ни играй.</translation>
    </message>
    <message>
      <source>Your streak is safe.</source>
      <translation>Серия побед не прервётся.</translation>
    </message>
    <message>
      <source>The rest is routine, and can be played for you.</source>
      <translation>Осталось дело техники: программа может доиграть за вас.</translation>
    </message>
    <message>
      <source>As good as won</source>
      <translation>Пасьянс почти сошёлся</translation>
    </message>
    <message numerus="yes">
      <source>That loss ended your streak of %n wins.</source>
      <translation>
        <numerusform>Это поражение прервало серию из %n победы.</numerusform>
        <numerusform>Это поражение прервало серию из %n побед.</numerusform>
        <numerusform>Это поражение прервало серию из %n побед.</numerusform>
      </translation>
    </message>
    <message>
      <source>The game that you left counts as a loss.</source>
      <translation>Брошенная партия засчитана как поражение.</translation>
    </message>
    <message>
      <source>Undo brings the game back, until you move in this deal.</source>
      <translation>Пока вы не сделали ход, партию вернёт кнопка «Отменить».</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Победа!</translation>
    </message>
    <message>
      <source>{moves}. This is not counted as your win.</source>
      <translation>{moves}. Вашей победой это не считается.</translation>
    </message>
    <message>
      <source>Your streak stays as it was, but a streak without help ends.</source>
      <translation>Серия побед сохраняется, а серия без подсказок прерывается.</translation>
    </message>
    <message>
      <source>No moves left</source>
      <translation>Ходов больше нет</translation>
    </message>
    <message>
      <source>No way forward</source>
      <translation>Тупик</translation>
    </message>
    <message>
      <source>This game is lost as it stands.</source>
      <translation>Здесь пасьянс уже не сойдётся.</translation>
    </message>
    <message>
      <source>Moves remain, but no more cards can go up.</source>
      <translation>Ходы ещё есть, но наверх больше не уйдёт ни одна карта.</translation>
    </message>
    <message numerus="yes">
      <source>If this deal can be won at all, your streak of %n wins is at stake.</source>
      <translation>
        <numerusform>Если расклад вообще сходится, на кону серия из %n победы.</numerusform>
        <numerusform>Если расклад вообще сходится, на кону серия из %n побед.</numerusform>
        <numerusform>Если расклад вообще сходится, на кону серия из %n побед.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The deal can be won: go back and win it to keep your streak of %n wins.</source>
      <translation>
        <numerusform>Расклад сходится: вернитесь назад и выиграйте, чтобы сохранить серию из %n победы.</numerusform>
        <numerusform>Расклад сходится: вернитесь назад и выиграйте, чтобы сохранить серию из %n побед.</numerusform>
        <numerusform>Расклад сходится: вернитесь назад и выиграйте, чтобы сохранить серию из %n побед.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With no undo, that ends your streak of %n wins.</source>
      <translation>
        <numerusform>Отменять ходы нельзя, так что серия из %n победы на этом заканчивается.</numerusform>
        <numerusform>Отменять ходы нельзя, так что серия из %n побед на этом заканчивается.</numerusform>
        <numerusform>Отменять ходы нельзя, так что серия из %n побед на этом заканчивается.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finding the deal of the day</source>
      <translation>Готовлю расклад дня</translation>
    </message>
    <message>
      <source>Choosing a deal to learn on</source>
      <translation>Подбираю учебный расклад</translation>
    </message>
    <message>
      <source>No winnable deal was found</source>
      <translation>Сходящийся расклад не найден</translation>
    </message>
    <message>
      <source>The search failed</source>
      <translation>Поиск не удался</translation>
    </message>
    <message>
      <source>Deals tried: {count}</source>
      <translation>Проверено раскладов: {count}</translation>
    </message>
    <message>
      <source>Keep Looking</source>
      <translation>Искать дальше</translation>
    </message>
    <message>
      <source>Deals tried: {count}. With these rules hardly any can be won.</source>
      <translation>Проверено раскладов: {count}. По этим правилам почти ни один не сходится.</translation>
    </message>
    <message>
      <source>No deal of that difficulty was found</source>
      <translation>Расклад такой сложности не найден</translation>
    </message>
    <message>
      <source>Take Any Deal</source>
      <translation>Взять любой</translation>
    </message>
    <message>
      <source>Looking for a deal of that difficulty</source>
      <translation>Ищу расклад нужной сложности</translation>
    </message>
    <message>
      <source>Looking for a winnable deal</source>
      <translation>Ищу сходящийся расклад</translation>
    </message>
    <message>
      <source>New to {game}? A guided game teaches the rules as you play.</source>
      <translation>Впервые играете в пасьянс «{game}»? Учебная партия объяснит правила по ходу игры.</translation>
    </message>
    <message>
      <source>Teach Me</source>
      <translation>Начать обучение</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>Не нужно</translation>
    </message>
    <message>
      <source>Going back in a game that was shown to be lost counts as help. This game is now marked “With help”.</source>
      <translation>Вы отменили ход, узнав, что партия проиграна. Теперь она идёт с пометкой «С подсказками».</translation>
    </message>
    <message>
      <source>What the review shows counts as help. This game is now marked “With help”.</source>
      <translation>Такой разбор считается подсказкой. Теперь партия идёт с пометкой «С подсказками».</translation>
    </message>
    <message>
      <source>You have won this deal before. Win or lose, your streaks stay as they are.</source>
      <translation>Этот расклад вы уже выигрывали. Ни победа, ни поражение не изменят серию.</translation>
    </message>
    <message>
      <source>You have had help with this deal before, so it is marked “With help”.</source>
      <translation>В этом раскладе вам уже подсказывали, поэтому партия идёт с пометкой «С подсказками».</translation>
    </message>
    <message>
      <source>This game is already won, so its result and its time stay as they are.</source>
      <translation>Эта партия уже выиграна: её итог и время не изменятся.</translation>
    </message>
    <message>
      <source>Back at the start. Redo brings your moves back.</source>
      <translation>Вы в начале партии. Отменённые ходы можно вернуть.</translation>
    </message>
    <message>
      <source>A redeal costs up to 100 points. This one cost {points}.</source>
      <translation>Пересдача стоит до 100 очков. Сейчас снято: {points}.</translation>
    </message>
    <message>
      <source>fastest win</source>
      <translation>самая быстрая победа</translation>
    </message>
    <message>
      <source>fewest moves</source>
      <translation>меньше всего ходов</translation>
    </message>
    <message>
      <source>highest score</source>
      <translation>больше всего очков</translation>
    </message>
    <message>
      <source>longest streak</source>
      <translation>самая длинная серия</translation>
    </message>
    <message>
      <source>longest streak without help</source>
      <translation>самая длинная серия без подсказок</translation>
    </message>
    <message>
      <source>Score: {score}.</source>
      <translation>Очки: {score}.</translation>
    </message>
    <message>
      <source>In the bank: {score}.</source>
      <translation>В банке: {score}.</translation>
    </message>
    <message>
      <source>Won at the first try, with no undo.</source>
      <translation>Выиграно с первой попытки, без отмены ходов.</translation>
    </message>
    <message>
      <source>{moves} in {time}, with help.</source>
      <translation>{moves} за {time}, с подсказками.</translation>
    </message>
    <message>
      <source>{moves} in {time}.</source>
      <translation>{moves} за {time}.</translation>
    </message>
    <message>
      <source>A new record, set with help: {records}.</source>
      <translation>Новый рекорд, с подсказками: {records}.</translation>
    </message>
    <message>
      <source>New records, set with help: {records}.</source>
      <translation>Новые рекорды, с подсказками: {records}.</translation>
    </message>
    <message>
      <source>A new record: {records}!</source>
      <translation>Новый рекорд: {records}!</translation>
    </message>
    <message>
      <source>New records: {records}!</source>
      <translation>Новые рекорды: {records}!</translation>
    </message>
    <message>
      <source>That is par.</source>
      <translation>Ровно по норме.</translation>
    </message>
    <message>
      <source>Par is {par}: you beat it by {count}.</source>
      <translation>Норма — {par}, у вас на {count} меньше.</translation>
    </message>
    <message>
      <source>Par is {par}: you took {count} more.</source>
      <translation>Норма — {par}, у вас на {count} больше.</translation>
    </message>
    <message>
      <source>You had won this deal before, so it adds to no streak and breaks no record.</source>
      <translation>Этот расклад вы уже выигрывали, поэтому в серию и в рекорды он не идёт.</translation>
    </message>
    <message numerus="yes">
      <source>{rules}: %n wins in a row. Streak without help: {unaided}.</source>
      <translation>
        <numerusform>{rules}: %n победа подряд. Серия без подсказок: {unaided}.</numerusform>
        <numerusform>{rules}: %n победы подряд. Серия без подсказок: {unaided}.</numerusform>
        <numerusform>{rules}: %n побед подряд. Серия без подсказок: {unaided}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Reset the bank to zero? Your games stay in the statistics.</source>
      <translation>Обнулить банк? Сыгранные партии останутся в статистике.</translation>
    </message>
    <message>
      <source>Another copy is running. This one keeps its own games.</source>
      <translation>Запущена ещё одна копия программы. У этой копии свои партии.</translation>
    </message>
    <message>
      <source>This game was begun with no undo. Undo comes back with the next deal.</source>
      <translation>Эта партия начата без отмены ходов. Отмена вернётся со следующего расклада.</translation>
    </message>
    <message>
      <source>Continue It</source>
      <translation>Доиграть</translation>
    </message>
    <message>
      <source>Not Now</source>
      <translation>Не сейчас</translation>
    </message>
    <message>
      <source>Forget It</source>
      <translation>Не доигрывать</translation>
    </message>
    <message>
      <source>A game was left in another window</source>
      <translation>В другом окне осталась партия</translation>
    </message>
    <message>
      <source>Your latest results or settings could not be saved, and will be lost if you quit.</source>
      <translation>Не удалось сохранить последние результаты или настройки. Если выйти, они пропадут.</translation>
    </message>
    <message>
      <source>Your game could not be saved, and will be lost if you quit: {title}.</source>
      <translation>Не удалось сохранить партию: {title}. Если выйти, она пропадёт.</translation>
    </message>
    <message>
      <source>Quit Anyway</source>
      <translation>Всё равно выйти</translation>
    </message>
    <message>
      <source>Close the Panel</source>
      <translation>Закрыть панель</translation>
    </message>
    <message>
      <source>Stuck? Press {keys} for a move, and the reason for it.</source>
      <translation>Не видите хода? Нажмите {keys} — тренер подскажет.</translation>
    </message>
    <message>
      <source>Press {keys} to keep the stock cards that you have seen in view.</source>
      <translation>Нажмите {keys}, и вышедшие карты колоды будут перед глазами.</translation>
    </message>
    <message>
      <source>Stock {count} · {passes}</source>
      <translation>Колода: {count} · {passes}</translation>
    </message>
    <message>
      <source>Reserve {count}</source>
      <translation>Резерв: {count}</translation>
    </message>
    <message>
      <source>Picked up: {card}, {cards}.</source>
      <translation>Взято: {card}, {cards}.</translation>
    </message>
    <message>
      <source>From: {source}. To: {target}.</source>
      <translation>Откуда: {source}. Куда: {target}.</translation>
    </message>
    <message>
      <source>Now at move {number} of {total}.</source>
      <translation>Ход {number} из {total}.</translation>
    </message>
    <message numerus="yes">
      <source>%n suits are finished.</source>
      <translation>
        <numerusform>Собрана %n масть.</numerusform>
        <numerusform>Собраны %n масти.</numerusform>
        <numerusform>Собрано %n мастей.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more cards go up.</source>
      <translation>
        <numerusform>Наверх уходит ещё %n карта.</numerusform>
        <numerusform>Наверх уходят ещё %n карты.</numerusform>
        <numerusform>Наверх уходят ещё %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Turned up: {cards}.</source>
      <translation>Открылось: {cards}.</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>пусто</translation>
    </message>
    <message>
      <source>needs {card}</source>
      <translation>нужна карта: {card}</translation>
    </message>
    <message>
      <source>{count} face down</source>
      <translation>закрытых: {count}</translation>
    </message>
    <message>
      <source>the run starts with {card}</source>
      <translation>первая карта цепочки — {card}</translation>
    </message>
    <message>
      <source>{number} from the top</source>
      <translation>{number}‑я сверху</translation>
    </message>
    <message>
      <source>Every card is open, and skill alone decides.</source>
      <translation>Все карты открыты: решает только расчёт.</translation>
    </message>
    <message>
      <source>Each deal sets its own base rank, and the ranks wrap.</source>
      <translation>Масти собирают не с туза, а с той карты, какая выпадет.</translation>
    </message>
    <message>
      <source>FreeCell's stern forefather: you build in suit.</source>
      <translation>Строгий предок «Свободной ячейки»: всё в масть.</translation>
    </message>
    <message>
      <source>Build in suit, with eight cells to help.</source>
      <translation>Всё в масть, зато ячеек целых восемь.</translation>
    </message>
    <message>
      <source>Ten short columns, and only kings fill a space.</source>
      <translation>Десять коротких столбцов, в пустой — только король.</translation>
    </message>
    <message>
      <source>Two decks and a single pass: long and hard.</source>
      <translation>Две колоды и один проход: долго и трудно.</translation>
    </message>
    <message>
      <source>Three columns, any suit, and no second pass.</source>
      <translation>Три столбца, любая масть и всего один проход.</translation>
    </message>
    <message>
      <source>The casino's game: the stock turns in threes.</source>
      <translation>Пасьянс из казино: колоду листают по три карты.</translation>
    </message>
    <message>
      <source>Quick and light: in suit, up from the twos.</source>
      <translation>Быстрый и простой: в масть, начиная с двоек.</translation>
    </message>
    <message>
      <source>The reserve is open, and you choose the base rank.</source>
      <translation>Резерв открыт, а базовый ранг выбираете вы.</translation>
    </message>
    <message>
      <source>The classic that everyone knows.</source>
      <translation>Та самая, которую знают все.</translation>
    </message>
    <message>
      <source>No stock: move any open card with all that is on it.</source>
      <translation>Колоды нет, зато любую открытую карту можно перенести.</translation>
    </message>
    <message>
      <source>Two decks: gather whole suits, from king to ace.</source>
      <translation>Две колоды: соберите масти от короля до туза.</translation>
    </message>
    <message>
      <source>Untangle four suits, moving any open card.</source>
      <translation>Распутайте четыре масти, перенося любые открытые карты.</translation>
    </message>
    <message>
      <source>Spider with one deck, and every card open.</source>
      <translation>«Паук» из одной колоды, и все карты открыты.</translation>
    </message>
    <message>
      <source>Measuring the odds: {done} of {all} deals…</source>
      <translation>Оцениваю шансы. Проверено раскладов: {done} из {all}…</translation>
    </message>
    <message>
      <source>Nearly every deal can be won.</source>
      <translation>Сходится почти любой расклад.</translation>
    </message>
    <message>
      <source>Hardly any deal can be won.</source>
      <translation>Расклады почти никогда не сходятся.</translation>
    </message>
    <message>
      <source>At least {count} in 10 can be won.</source>
      <translation>Сходится не меньше {count} из 10.</translation>
    </message>
    <message>
      <source>It is not known how many deals can be won.</source>
      <translation>Как часто расклад сходится, неизвестно.</translation>
    </message>
    <message>
      <source>Fewer than 1 in 10 can be won.</source>
      <translation>Сходится меньше 1 из 10.</translation>
    </message>
    <message>
      <source>About {count} in 10 can be won.</source>
      <translation>Сходится примерно {count} из 10.</translation>
    </message>
    <message>
      <source>Good play wins nearly always.</source>
      <translation>Хороший игрок выигрывает почти всегда.</translation>
    </message>
    <message>
      <source>Good play wins fewer than 1 in 10.</source>
      <translation>Хороший игрок выигрывает меньше 1 из 10.</translation>
    </message>
    <message>
      <source>Good play wins about {count} in 10.</source>
      <translation>Хороший игрок выигрывает примерно {count} из 10.</translation>
    </message>
    <message>
      <source>A free cell wasted</source>
      <translation>Зря занята ячейка</translation>
    </message>
    <message>
      <source>Before you fill a cell, find the moves that will empty it again.</source>
      <translation>Прежде чем занять ячейку, найдите ходы, которые её снова освободят.</translation>
    </message>
    <message>
      <source>A card sent up too soon</source>
      <translation>Карта рано ушла наверх</translation>
    </message>
    <message>
      <source>Before you send a card up, check whether a card one lower still needs it.</source>
      <translation>Прежде чем убрать карту наверх, проверьте, не придётся ли класть на неё карту на единицу младше.</translation>
    </message>
    <message>
      <source>A needed card buried</source>
      <translation>Накрыта нужная карта</translation>
    </message>
    <message>
      <source>Before you cover a card, ask whether it must move or go up first.</source>
      <translation>Прежде чем накрыть карту, проверьте, не нужно ли сначала переложить её или убрать наверх.</translation>
    </message>
    <message>
      <source>A column wasted</source>
      <translation>Зря занят столбец</translation>
    </message>
    <message>
      <source>Fill an empty column only with a card that you can build on or move again.</source>
      <translation>Кладите в пустой столбец только ту карту, на которую есть что положить или которую потом можно убрать.</translation>
    </message>
    <message>
      <source>A stock card passed over</source>
      <translation>Пропущена карта колоды</translation>
    </message>
    <message>
      <source>Before you turn the stock, look for a place for the card that you are covering.</source>
      <translation>Прежде чем листать колоду, поищите место для карты, которую накроете.</translation>
    </message>
    <message>
      <source>The stock put out of step</source>
      <translation>Сбит порядок колоды</translation>
    </message>
    <message>
      <source>Before you take a card from the waste, work out what the next pass will show.</source>
      <translation>Прежде чем брать карту из сброса, просчитайте, что откроется на следующем проходе.</translation>
    </message>
    <message>
      <source>A place given to the wrong card</source>
      <translation>Место отдано не той карте</translation>
    </message>
    <message>
      <source>When two cards fit one place, play the one that frees more.</source>
      <translation>Если на одно место подходят две карты, кладите ту, что больше освобождает.</translation>
    </message>
    <message>
      <source>A row dealt too soon</source>
      <translation>Рано сдан ряд</translation>
    </message>
    <message>
      <source>Before you deal a row, make every move that joins a suit or uses an empty column.</source>
      <translation>Прежде чем сдать ряд, соберите всё, что можно, по мастям и используйте пустые столбцы.</translation>
    </message>
    <message>
      <source>Suits mixed</source>
      <translation>Смешаны масти</translation>
    </message>
    <message>
      <source>Put a card on another suit only when you can take it off again.</source>
      <translation>Кладите карту на чужую масть, только если потом сможете её снять.</translation>
    </message>
    <message>
      <source>Another mistake</source>
      <translation>Другая ошибка</translation>
    </message>
    <message>
      <source>Each holds one card. With fewer, fewer deals can be won.</source>
      <translation>В каждую помещается одна карта. Чем их меньше, тем реже сходится расклад.</translation>
    </message>
    <message>
      <source>How many times the waste may be turned over to be the stock again.</source>
      <translation>Сколько раз сброс можно перевернуть, чтобы он снова стал колодой.</translation>
    </message>
    <message>
      <source>unlimited</source>
      <translation>без ограничений</translation>
    </message>
    <message>
      <source>Cards drawn</source>
      <translation>Карт за раз</translation>
    </message>
    <message>
      <source>How many cards each turn of the stock puts on the waste.</source>
      <translation>Сколько карт переходит из колоды в сброс за один раз.</translation>
    </message>
    <message>
      <source>What moves</source>
      <translation>Что переносится</translation>
    </message>
    <message>
      <source>What may move from one column to another.</source>
      <translation>Что можно переносить из столбца в столбец.</translation>
    </message>
    <message>
      <source>a whole column only</source>
      <translation>только столбец целиком</translation>
    </message>
    <message>
      <source>a whole column or its top card</source>
      <translation>столбец или его верхняя карта</translation>
    </message>
    <message>
      <source>any run</source>
      <translation>любая цепочка</translation>
    </message>
    <message>
      <source>Empty columns take</source>
      <translation>В пустой столбец</translation>
    </message>
    <message>
      <source>The game is harder when only a king may fill an empty column.</source>
      <translation>Играть труднее, если в пустой столбец можно класть только короля.</translation>
    </message>
    <message>
      <source>any card</source>
      <translation>любую карту</translation>
    </message>
    <message>
      <source>only a king</source>
      <translation>только короля</translation>
    </message>
    <message>
      <source>Cards in the reserve</source>
      <translation>Карт в резерве</translation>
    </message>
    <message>
      <source>A larger reserve makes the game harder.</source>
      <translation>Чем больше резерв, тем труднее игра.</translation>
    </message>
    <message>
      <source>The rank at which every foundation starts.</source>
      <translation>С какого ранга начинаются основания.</translation>
    </message>
    <message>
      <source>set by the deal</source>
      <translation>задаётся раскладом</translation>
    </message>
    <message>
      <source>set by your first card up</source>
      <translation>задаёт ваша первая карта</translation>
    </message>
    <message>
      <source>Suits</source>
      <translation>Число мастей</translation>
    </message>
    <message>
      <source>One suit is easy, two take care, and four are for experts.</source>
      <translation>С одной мастью легко, с двумя нужно внимание, а четыре — для мастеров.</translation>
    </message>
    <message>
      <source>More columns make the game easier.</source>
      <translation>Чем больше столбцов, тем легче играть.</translation>
    </message>
    <message>
      <source>Columns build</source>
      <translation>Карты в столбцах</translation>
    </message>
    <message>
      <source>Which cards may lie on a card of the next higher rank.</source>
      <translation>Как в столбце должны сочетаться масти соседних карт.</translation>
    </message>
    <message>
      <source>in alternating colours</source>
      <translation>чередуются по цвету</translation>
    </message>
    <message>
      <source>in suit</source>
      <translation>идут по масти</translation>
    </message>
    <message>
      <source>in any suit</source>
      <translation>любой масти</translation>
    </message>
    <message>
      <source>A new row is dealt</source>
      <translation>Новый ряд сдаётся</translation>
    </message>
    <message>
      <source>Whether the stock may deal while a column is empty.</source>
      <translation>Можно ли сдавать из колоды, пока есть пустой столбец.</translation>
    </message>
    <message>
      <source>only with no column empty</source>
      <translation>только без пустых столбцов</translation>
    </message>
    <message>
      <source>at any time</source>
      <translation>в любой момент</translation>
    </message>
    <message>
      <source>In the Vegas score a deal costs 52 points, and each card up pays 5.</source>
      <translation>В «Вегасе» расклад стоит 52 очка, а каждая карта наверху приносит 5.</translation>
    </message>
    <message>
      <source>standard</source>
      <translation>обычные</translation>
    </message>
    <message>
      <source>Vegas</source>
      <translation>«Вегас»</translation>
    </message>
    <message>
      <source>What may fill an empty column once the reserve is gone.</source>
      <translation>Чем можно занять пустой столбец, когда резерв кончился.</translation>
    </message>
    <message>
      <source>a card from the waste</source>
      <translation>карта из сброса</translation>
    </message>
    <message>
      <source>cards from the waste or a column</source>
      <translation>карты из сброса или столбца</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Обычный</translation>
    </message>
    <message>
      <source>Strict</source>
      <translation>Строгий</translation>
    </message>
    <message>
      <source>No redeals</source>
      <translation>Без пересдач</translation>
    </message>
    <message>
      <source>To allow it in the next deals, set “{option}” to “{value}” in the options.</source>
      <translation>Чтобы разрешить это в следующих раскладах, выберите в настройках «{option}: {value}».</translation>
    </message>
    <message>
      <source>Vegas, draw {count}</source>
      <translation>Вегас, по {count}</translation>
    </message>
    <message numerus="yes">
      <source>%n suits</source>
      <translation>
        <numerusform>%n масть</numerusform>
        <numerusform>%n масти</numerusform>
        <numerusform>%n мастей</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw %n</source>
      <translation>
        <numerusform>По %n карте</numerusform>
        <numerusform>По %n карты</numerusform>
        <numerusform>По %n карт</numerusform>
      </translation>
    </message>
    <message>
      <source>Strictness</source>
      <translation>Режим</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>Вариант</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Любой</translation>
    </message>
    <message>
      <source>Proved Winnable</source>
      <translation>Сходящийся</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Лёгкий</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Средний</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Трудный</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Для мастера</translation>
    </message>
    <message>
      <source>The deal costs 52 points, and each card up scores 5.</source>
      <translation>Расклад стоит 52 очка, а каждая карта наверху приносит 5.</translation>
    </message>
    <message>
      <source>You start with 500 points. A move costs 1, and a finished suit scores 100.</source>
      <translation>В начале у вас 500 очков. Ход стоит 1 очко, собранная масть приносит 100.</translation>
    </message>
    <message>
      <source>A card up scores 10 points; one from the waste to a column, or turned face up, 5. A card taken down costs 15.</source>
      <translation>Карта на основании приносит 10 очков; карта из сброса в столбец или открытая в столбце — 5. Снять карту с основания стоит 15.</translation>
    </message>
    <message>
      <source>A redeal costs 100, but the score never falls below 0.</source>
      <translation>Пересдача стоит 100, но ниже нуля счёт не опускается.</translation>
    </message>
    <message>
      <source>Solitaire Qt, {game}, deal of the day {day}: {moves} in {time}, {help}.</source>
      <translation>Solitaire Qt, {game}, расклад дня {day}: {moves} за {time}, {help}.</translation>
    </message>
    <message>
      <source>with help</source>
      <translation>с подсказками</translation>
    </message>
    <message>
      <source>without help</source>
      <translation>без подсказок</translation>
    </message>
    <message>
      <source>All the cards are dealt face up into {columns} columns.</source>
      <translation>Все карты лежат открытыми в {columns} столбцах.</translation>
    </message>
    <message>
      <source>Each of the {columns} columns starts with one card.</source>
      <translation>В каждом из {columns} столбцов вначале лежит одна карта.</translation>
    </message>
    <message>
      <source>The {columns} columns have from 1 to {columns} cards, with only the top one face up. An uncovered card turns up.</source>
      <translation>В {columns} столбцах лежит от 1 до {columns} карт, открыта только верхняя. Когда её снимают, открывается следующая.</translation>
    </message>
    <message>
      <source>The deal puts {cards} into {columns} columns.</source>
      <translation>В начале игры в {columns} столбцах — {cards}.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit, from ace to king.</source>
      <translation>Каждое основание собирается в одну масть, от туза до короля.</translation>
    </message>
    <message>
      <source>One card is dealt to a foundation, and its rank is the base at which all four start.</source>
      <translation>Одна карта сдаётся на основание; её ранг — базовый, с него начинаются все четыре.</translation>
    </message>
    <message>
      <source>The first card that you put on a foundation sets the base rank at which all four start.</source>
      <translation>Первая карта, которую вы положите на основание, задаёт базовый ранг; с него начинаются все четыре.</translation>
    </message>
    <message>
      <source>The four twos start the foundations.</source>
      <translation>Основания начинаются с четырёх двоек.</translation>
    </message>
    <message>
      <source>Your first move must put the top card of a fan on a foundation. Its rank is the base at which all four start.</source>
      <translation>Первым ходом нужно положить верхнюю карту одного из вееров на основание. Её ранг — базовый, с него начинаются все четыре.</translation>
    </message>
    <message>
      <source>Columns build down in alternating colours. Hearts and diamonds count as red.</source>
      <translation>Столбцы собираются по убыванию с чередованием цветов. Красными считаются червы и бубны.</translation>
    </message>
    <message>
      <source>Columns build down in suit.</source>
      <translation>Столбцы собираются по убыванию в масть.</translation>
    </message>
    <message>
      <source>Columns build down in any suit.</source>
      <translation>Столбцы собираются по убыванию без учёта масти.</translation>
    </message>
    <message>
      <source>Only a whole column may move to another column.</source>
      <translation>В другой столбец можно перенести только столбец целиком.</translation>
    </message>
    <message>
      <source>A whole column, or its top card alone, may move to another column.</source>
      <translation>В другой столбец можно перенести столбец целиком или одну его верхнюю карту — ту, что ничем не накрыта.</translation>
    </message>
    <message>
      <source>Any run may move to another column.</source>
      <translation>В другой столбец можно перенести любую цепочку.</translation>
    </message>
    <message>
      <source>A run moves as one if there is room: (free cells + 1) cards, doubled for each empty column other than the target. The program does the counting.</source>
      <translation>Цепочка переносится целиком, если хватает места: одна карта и ещё по одной за каждую свободную ячейку. Каждый пустой столбец, кроме того, куда идёт ход, удваивает это число. Считает программа.</translation>
    </message>
    <message>
      <source>A run moves as one if there is room: (free cells + 1) cards. The program does the counting.</source>
      <translation>Цепочка переносится целиком, если хватает места: одна карта и ещё по одной за каждую свободную ячейку. Считает программа.</translation>
    </message>
    <message>
      <source>Only a run of one suit moves together. The cards that cannot be picked up are shaded.</source>
      <translation>Вместе переносится только цепочка одной масти. Карты, которые нельзя взять, затенены.</translation>
    </message>
    <message>
      <source>Any face-up card may move to another column, with all the cards that lie on it, in order or not.</source>
      <translation>Любую открытую карту можно перенести в другой столбец вместе со всеми картами сверху, даже если они лежат не по порядку.</translation>
    </message>
    <message>
      <source>A deal costs 52 points, and each card up pays 5. The scores add up in your bank, from game to game.</source>
      <translation>Расклад стоит 52 очка, а каждая карта наверху приносит 5. Очки копятся в банке от партии к партии.</translation>
    </message>
    <message>
      <source>To win, lay out every suit in a column, from king down to ace.</source>
      <translation>Цель — собрать в столбцах все масти, от короля до туза.</translation>
    </message>
    <message>
      <source>To win, bring all the cards to the foundations.</source>
      <translation>Цель — собрать все карты по мастям.</translation>
    </message>
    <message>
      <source>The game uses two decks.</source>
      <translation>Играют двумя колодами.</translation>
    </message>
    <message>
      <source>Every card is a spade or a heart.</source>
      <translation>Все карты — пики или червы.</translation>
    </message>
    <message>
      <source>Every card is a spade.</source>
      <translation>Все карты — пики.</translation>
    </message>
    <message>
      <source>Of those, {count} lie face down. An uncovered card turns up.</source>
      <translation>Закрытых среди них — {count}. Закрытая карта открывается, когда на ней ничего не лежит.</translation>
    </message>
    <message>
      <source>The other {count} start in the free cells.</source>
      <translation>Остальные {count} лежат в свободных ячейках.</translation>
    </message>
    <message>
      <source>A run moves as one if there is room: one card, doubled for each empty column other than the target. The program does the counting.</source>
      <translation>За раз переносится одна карта, и каждый пустой столбец, кроме того, куда идёт ход, удваивает это число. Считает программа.</translation>
    </message>
    <message>
      <source>The reserve is {fans} open fans of {size} cards. The top card of each can be played.</source>
      <translation>Резерв лежит открытыми веерами: их {fans}, карт в каждом — {size}. Играть можно верхней картой любого веера.</translation>
    </message>
    <message>
      <source>The reserve has {count} cards. Only its top card is seen, and can be played.</source>
      <translation>В резерве {count} карт. Видна и доступна только верхняя.</translation>
    </message>
    <message>
      <source>No single card goes up. King to ace of one suit, at the end of a column, goes to a foundation by itself.</source>
      <translation>По одной карте на основания не убирают. Масть от короля до туза, собранная в конце столбца, уходит сама.</translation>
    </message>
    <message>
      <source>Each home foundation is built up in one suit, from ace to king.</source>
      <translation>Каждый фундамент собирается в одну масть, от туза до короля.</translation>
    </message>
    <message>
      <source>Each is built up in one suit, going round from king to ace.</source>
      <translation>Каждое собирается по возрастанию в одну масть, по кругу: за королём идёт туз.</translation>
    </message>
    <message>
      <source>The top card of a foundation may come back down to a column.</source>
      <translation>Верхнюю карту основания можно вернуть в столбец.</translation>
    </message>
    <message>
      <source>Ranks wrap: a king goes on an ace.</source>
      <translation>Ранги идут по кругу: король кладётся на туза.</translation>
    </message>
    <message>
      <source>Ranks do not wrap: nothing goes on an ace.</source>
      <translation>На туза ничего не кладётся.</translation>
    </message>
    <message numerus="yes">
      <source>There are %n free cells, each of which holds any one card.</source>
      <translation>
        <numerusform>Есть %n свободная ячейка; в неё помещается одна любая карта.</numerusform>
        <numerusform>Есть %n свободные ячейки; в каждую помещается одна любая карта.</numerusform>
        <numerusform>Есть %n свободных ячеек; в каждую помещается одна любая карта.</numerusform>
      </translation>
    </message>
    <message>
      <source>There are no free cells.</source>
      <translation>Свободных ячеек нет.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with whatever lies on it.</source>
      <translation>В пустой столбец можно положить только короля — со всеми картами, что лежат на нём.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, or a run headed by one.</source>
      <translation>В пустой столбец можно положить только короля или цепочку, которая с него начинается.</translation>
    </message>
    <message>
      <source>An empty column takes any face-up card, with whatever lies on it.</source>
      <translation>В пустой столбец можно положить любую открытую карту вместе со всем, что на ней лежит.</translation>
    </message>
    <message>
      <source>An empty column takes any card or run.</source>
      <translation>В пустой столбец можно положить любую карту или цепочку.</translation>
    </message>
    <message>
      <source>An emptied column is refilled at once from the reserve.</source>
      <translation>Опустевший столбец сразу заполняется из резерва.</translation>
    </message>
    <message>
      <source>While the fans have cards, an empty column takes only a fan's top card, of your choice.</source>
      <translation>Пока в веерах есть карты, в пустой столбец можно положить только верхнюю карту веера, на ваш выбор.</translation>
    </message>
    <message>
      <source>Once the reserve is gone, it takes only the top card of the waste.</source>
      <translation>Когда резерв кончится, туда можно положить только верхнюю карту сброса.</translation>
    </message>
    <message>
      <source>Once the reserve is gone, it takes the top card of the waste, or whatever may move from another column.</source>
      <translation>Когда резерв кончится, туда можно положить верхнюю карту сброса или то, что разрешено переносить из другого столбца.</translation>
    </message>
    <message>
      <source>The stock deals one card face up onto each column.</source>
      <translation>Из колоды сдаётся по одной открытой карте в каждый столбец.</translation>
    </message>
    <message>
      <source>The stock deals one card face up onto each of the first {count} columns.</source>
      <translation>Из колоды сдаётся по одной открытой карте в первые {count} столбца.</translation>
    </message>
    <message>
      <source>You may deal at any time.</source>
      <translation>Сдавать можно в любой момент.</translation>
    </message>
    <message>
      <source>You cannot deal while a column is empty, unless too few cards are left to fill it.</source>
      <translation>Пока есть пустой столбец, сдавать нельзя — разве что карт на столе уже не хватает на все столбцы.</translation>
    </message>
    <message numerus="yes">
      <source>The stock turns %n cards at a time onto the waste, whose top card can be played.</source>
      <translation>
        <numerusform>Из колоды открывают по %n карте и кладут в сброс. Верхней картой сброса можно ходить.</numerusform>
        <numerusform>Из колоды открывают по %n карты и кладут в сброс. Верхней картой сброса можно ходить.</numerusform>
        <numerusform>Из колоды открывают по %n карт и кладут в сброс. Верхней картой сброса можно ходить.</numerusform>
      </translation>
    </message>
    <message>
      <source>The stock turns one card at a time onto the waste, whose top card can be played.</source>
      <translation>Из колоды открывают по одной карте и кладут в сброс. Верхней картой сброса можно ходить.</translation>
    </message>
    <message>
      <source>When it runs out, the waste is turned over to be the stock again, as often as you like.</source>
      <translation>Когда колода кончится, сброс переворачивают и листают снова — сколько угодно раз.</translation>
    </message>
    <message numerus="yes">
      <source>When it runs out, the waste is turned over to be the stock again: %n redeals are allowed.</source>
      <translation>
        <numerusform>Когда колода кончится, сброс переворачивают и листают снова: разрешена %n пересдача.</numerusform>
        <numerusform>Когда колода кончится, сброс переворачивают и листают снова: разрешены %n пересдачи.</numerusform>
        <numerusform>Когда колода кончится, сброс переворачивают и листают снова: разрешено %n пересдач.</numerusform>
      </translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>Свободная ячейка</translation>
    </message>
    <message>
      <source>Chameleon</source>
      <translation>Хамелеон</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Пасьянс Бейкера</translation>
    </message>
    <message>
      <source>Kansas</source>
      <translation>Канзас</translation>
    </message>
    <message>
      <source>Canfield</source>
      <translation>Кэнфилд</translation>
    </message>
    <message>
      <source>Storehouse</source>
      <translation>Необычный склад</translation>
    </message>
    <message>
      <source>Duchess</source>
      <translation>Герцог</translation>
    </message>
    <message>
      <source>Klondike</source>
      <translation>Косынка</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Восемь свободных</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Башни Сихейвен</translation>
    </message>
    <message>
      <source>Forty Thieves</source>
      <translation>Сорок разбойников</translation>
    </message>
    <message>
      <source>Yukon</source>
      <translation>Юкон</translation>
    </message>
    <message>
      <source>Scorpion</source>
      <translation>Скорпион</translation>
    </message>
    <message>
      <source>Spider</source>
      <translation>Паук</translation>
    </message>
    <message>
      <source>Simple Simon</source>
      <translation>Простофиля Симон</translation>
    </message>
    <message>
      <source>Main Games</source>
      <translation>Главные пасьянсы</translation>
    </message>
    <message>
      <source>Like FreeCell</source>
      <translation>Со свободными ячейками</translation>
    </message>
    <message>
      <source>Like Chameleon</source>
      <translation>С резервом</translation>
    </message>
    <message>
      <source>Klondike and Its Kin</source>
      <translation>Косынка и похожие</translation>
    </message>
    <message>
      <source>Spider and Its Kin</source>
      <translation>Паук и похожие</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>туз</translation>
    </message>
    <message>
      <source>two</source>
      <translation>двойка</translation>
    </message>
    <message>
      <source>three</source>
      <translation>тройка</translation>
    </message>
    <message>
      <source>four</source>
      <translation>четвёрка</translation>
    </message>
    <message>
      <source>five</source>
      <translation>пятёрка</translation>
    </message>
    <message>
      <source>six</source>
      <translation>шестёрка</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>семёрка</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>восьмёрка</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>девятка</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>десятка</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>валет</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>дама</translation>
    </message>
    <message>
      <source>king</source>
      <translation>король</translation>
    </message>
    <message>
      <source>{rank} of clubs</source>
      <translation>{rank} треф</translation>
    </message>
    <message>
      <source>{rank} of diamonds</source>
      <translation>{rank} бубен</translation>
    </message>
    <message>
      <source>{rank} of hearts</source>
      <translation>{rank} червей</translation>
    </message>
    <message>
      <source>{rank} of spades</source>
      <translation>{rank} пик</translation>
    </message>
    <message>
      <source>{game}, opened board</source>
      <translation>{game}, своя позиция</translation>
    </message>
    <message>
      <source>Column {key}</source>
      <translation>Столбец {key}</translation>
    </message>
    <message>
      <source>Free cell {key}</source>
      <translation>Свободная ячейка {key}</translation>
    </message>
    <message>
      <source>Fan {key}</source>
      <translation>Веер {key}</translation>
    </message>
    <message>
      <source>Home foundation</source>
      <translation>Фундамент</translation>
    </message>
    <message>
      <source>Foundation</source>
      <translation>Основание</translation>
    </message>
    <message>
      <source>Suits finished: {count} of {total}</source>
      <translation>Собрано мастей: {count} из {total}</translation>
    </message>
    <message numerus="yes">
      <source>%n deals left</source>
      <translation>
        <numerusform>Ещё %n сдача</numerusform>
        <numerusform>Ещё %n сдачи</numerusform>
        <numerusform>Ещё %n сдач</numerusform>
      </translation>
    </message>
    <message>
      <source>No deals left</source>
      <translation>Сдач нет</translation>
    </message>
    <message>
      <source>redeals: ∞</source>
      <translation>пересдач: ∞</translation>
    </message>
    <message>
      <source>pass {number} of {total}</source>
      <translation>проход {number} из {total}</translation>
    </message>
  </context>
</TS>
