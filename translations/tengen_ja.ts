<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
 <extra-provenance>Model-translated. No native speaker has checked it.</extra-provenance>
 <context>
  <name>Ui</name>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>checked</source>
   <translation>チェックあり</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>not checked</source>
   <translation>チェックなし</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>menu</source>
   <translation>メニュー</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>%1, button</source>
   <translation>%1、ボタン</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>%1, text field</source>
   <translation>%1、入力欄</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/self_voicing.cpp" />
   <source>Speak &amp;without a screen reader</source>
   <translation>スクリーンリーダーなしで読み上げる(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/board_view.cpp" />
   <source>Go board</source>
   <translation>碁盤</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/explorer_board.cpp" />
   <source>Position to search for</source>
   <translation>検索する局面</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Hints: %1</source>
   <translation>ヒント：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>&amp;Suggest a move</source>
   <translation>おすすめの手(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Is the game &amp;over?</source>
   <translation>もう終局？(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>&amp;Hints</source>
   <translation>ヒント(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>S&amp;witch the hints</source>
   <translation>ヒントを切り替える(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Hints here, and on the whole board</source>
   <translation>この点と盤全体のヒント</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/small_board.cpp" />
   <source>Last position</source>
   <translation>最後の局面</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Play</source>
   <translation>打つ</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Pass</source>
   <translation>パス</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Assignment (%1)</source>
   <translation>課題 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Hand-in (%1)</source>
   <translation>提出ファイル (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>New &amp;assignment…</source>
   <translation>新しい課題(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>&amp;Class results…</source>
   <translation>クラスの成績(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>&amp;Assignments, and handing in…</source>
   <translation>課題と提出(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Your assignment</source>
   <translation>あなたの課題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Solved at once</source>
   <translation>一度で正解</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>After tries</source>
   <translation>やり直して正解</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Not solved</source>
   <translation>未正解</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Not tried</source>
   <translation>未着手</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Details</source>
   <translation>詳細</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Class results</source>
   <translation>クラスの成績</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Assignment</source>
   <translation>課題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Add hand-ins…</source>
   <translation>提出ファイルを追加(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Add hand-ins</source>
   <translation>提出ファイルを追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Open on the board</source>
   <translation>盤で開く(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Export CSV…</source>
   <translation>CSVをエクスポート(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Export CSV</source>
   <translation>CSVをエクスポート</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Spreadsheet (*.csv)</source>
   <translation>表計算ファイル (*.csv)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Save the assignment…</source>
   <translation>課題を保存(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Save the assignment</source>
   <translation>課題を保存</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Remove the pupil…</source>
   <translation>生徒を外す(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Delete the assignment…</source>
   <translation>課題を削除(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>There is no assignment yet. Make one in the Teach menu.</source>
   <translation>課題はまだありません。「教える」メニューで作れます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Remove %1 from this assignment's results?</source>
   <translation>この課題の成績から%1を外しますか？</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Remove</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Delete %1 with all its hand-ins, for every profile? This cannot be undone.</source>
   <translation>%1とそのすべての提出を、全プロフィールから削除しますか？元には戻せません。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Delete</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_table.cpp" />
   <source>Pupils and problems</source>
   <translation>生徒と問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Note to the pupils</source>
   <translation>生徒へのメモ</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Problems and lessons</source>
   <translation>問題とレッスン</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>New assignment</source>
   <translation>新しい課題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Title</source>
   <translation>タイトル</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Hand it out</source>
   <translation>配り方</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>As a file</source>
   <translation>ファイルで</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>To the profiles of this computer</source>
   <translation>このコンピューターのプロフィールに</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Both ways</source>
   <translation>両方</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Hand out</source>
   <translation>配る</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add &amp;files…</source>
   <translation>ファイルを追加(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add &amp;lessons and problems…</source>
   <translation>レッスンと問題を追加(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Move &amp;up</source>
   <translation>上へ(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Move &amp;down</source>
   <translation>下へ(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Remove</source>
   <translation>削除(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add problems</source>
   <translation>問題を追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add lessons and problems</source>
   <translation>レッスンと問題を追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Kind</source>
   <translation>種類</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Lessons</source>
   <translation>レッスン</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/controls/course_path.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Course</source>
   <translation>コース</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Rule cards</source>
   <translation>ルールカード</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Problems</source>
   <translation>問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Your own problems</source>
   <translation>自分の問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>&amp;Add</source>
   <translation>追加(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The teacher's note</source>
   <translation>先生からのメモ</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Your assignments</source>
   <translation>あなたの課題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Start</source>
   <translation>始める(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Hand in…</source>
   <translation>提出(&amp;H)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Remove…</source>
   <translation>外す(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The teacher's note: %1</source>
   <translation>先生からのメモ：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>You have no assignment. Open the file that your teacher gave you, or drop it on the window.</source>
   <translation>課題はありません。先生にもらったファイルを開くか、ウィンドウにドロップしてください。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Hand in</source>
   <translation>提出</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The file holds your name, and your results, times and wrong moves for %1.</source>
   <translation>ファイルには名前と、%1の結果、時間、間違えた手が入ります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Your name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Save the file…</source>
   <translation>ファイルを保存…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Remove %1 from your assignments? Opening its file again brings it back.</source>
   <translation>%1を課題から外しますか？ファイルをもう一度開けば戻ります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Page Down, Right or Space: next. Page Up or Left: back.
Up and Down: variations. Control with Page Down or Up: another problem.
A: answers. O: comment. B: blank screen.
T, S, C, X: triangle, square, circle, cross. L: letter. N: number.
P, or the right button: pen. E: erase.
Shift and an arrow: move the cursor. Enter: play there.
Escape: end.</source>
   <translation>Page Down、右矢印、スペース：次へ。Page Up、左矢印：戻る。
上下の矢印：変化。ControlとPage DownまたはUp：別の問題。
A：答え。O：コメント。B：画面を消す。
T、S、C、X：三角、四角、丸、バツ。L：文字。N：数字。
Pまたは右ボタン：ペン。E：消す。
Shiftと矢印：カーソル移動。Enter：そこに打つ。
Escape：終了。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Back</source>
   <translation>戻る</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Next</source>
   <translation>次へ</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Next problem</source>
   <translation>次の問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Answers</source>
   <translation>答え</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/panels/comment_box.cpp" />
   <source>Comment</source>
   <translation>コメント</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Pen</source>
   <translation>ペン</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Erase</source>
   <translation>消去</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Keys</source>
   <translation>キー操作</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>End the presentation</source>
   <translation>プレゼンを終了</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>%1: on</source>
   <translation>%1：オン</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>%1: off</source>
   <translation>%1：オフ</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Blank screen</source>
   <translation>画面を消す</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>The presentation has ended.</source>
   <translation>プレゼンを終了しました。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Presenting. Page Down goes on.</source>
   <translation>プレゼン中です。Page Downで進みます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Presenting. Page Down goes on, F1 lists the keys, and Escape ends it.</source>
   <translation>プレゼン中です。Page Downで進み、F1でキーの一覧、Escapeで終了します。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>&amp;Present</source>
   <translation>プレゼン(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Present on a &amp;second screen</source>
   <translation>2番目の画面でプレゼン(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/slide_window.cpp" />
   <source>Presentation</source>
   <translation>プレゼン</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>Menus</source>
   <translation>メニュー</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;File</source>
   <translation>ファイル(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Edit</source>
   <translation>編集(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Game</source>
   <translation>対局(&amp;G)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Record</source>
   <translation>棋譜(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Analysis</source>
   <translation>解析(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Board</source>
   <translation>碁盤(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Learn</source>
   <translation>学習(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Teach</source>
   <translation>教える(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;View</source>
   <translation>表示(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Help</source>
   <translation>ヘルプ(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Groups</source>
   <translation>グループ</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Most urgent first</source>
   <translation>急ぐ順</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Go there</source>
   <translation>そこへ移動</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>List of groups, most urgent first…</source>
   <translation>急ぐ順のグループ一覧…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Go to a typed point</source>
   <translation>入力した点へ移動</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Ask about a typed point</source>
   <translation>入力した点を尋ねる</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan to a stone</source>
   <translation>石まで進む</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan left</source>
   <translation>左の石まで</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan right</source>
   <translation>右の石まで</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan up</source>
   <translation>上の石まで</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan down</source>
   <translation>下の石まで</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>The fight here, row by row</source>
   <translation>ここの戦いを一行ずつ</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>The fight at the last move</source>
   <translation>最後の手の周りの戦い</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>This whole group, its eyes and status</source>
   <translation>このグループ全体と眼、死活</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Overview of the board</source>
   <translation>盤面の概況</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export diagram</source>
   <translation>図をエクスポート</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>PNG picture (*.png)</source>
   <translation>PNG画像 (*.png)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>SVG drawing (*.svg)</source>
   <translation>SVG画像 (*.svg)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>PDF page (*.pdf)</source>
   <translation>PDF文書 (*.pdf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Text (*.txt)</source>
   <translation>テキスト (*.txt)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>diagram</source>
   <translation>局面図</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Show</source>
   <translation>表示内容</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>The position</source>
   <translation>局面</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>The position, numbered</source>
   <translation>局面（手順番号付き）</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>A range of moves</source>
   <translation>指定した範囲の手順</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>First move</source>
   <translation>最初の手</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Last move</source>
   <comment>of a range</comment>
   <translation>終わりの手</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export…</source>
   <translation>エクスポート…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export &amp;diagram…</source>
   <translation>図をエクスポート(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Choose a game</source>
   <translation>対局を選択</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Games in this file</source>
   <translation>このファイル内の対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Open</source>
   <translation>開く</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Game records and assignments (%1)</source>
   <translation>棋譜と課題 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Another program has changed %1. Saving replaces its changes.</source>
   <translation>別のプログラムが%1を変更しました。保存すると、その変更は失われます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Replace</source>
   <translation>上書き</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>%1, in %2</source>
   <translation>%1（場所：%2）</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>No files yet</source>
   <translation>ファイルはまだありません</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>At most %1 files can be open at once. To keep more, import them into the library.</source>
   <translation>同時に開けるファイルは%1個までです。それ以上はライブラリに取り込んでください。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Save as</source>
   <translation>名前を付けて保存</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>All files (*)</source>
   <translation>すべてのファイル (*)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Open…</source>
   <translation>開く(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Open &amp;recent</source>
   <translation>最近使ったファイル(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Choose a game of this file…</source>
   <translation>このファイル内の対局を選択(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Save</source>
   <translation>保存(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>Save &amp;as…</source>
   <translation>名前を付けて保存(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Copy as SGF</source>
   <translation>SGFとしてコピー(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Copied the game as SGF.</source>
   <translation>棋譜をSGFとしてコピーしました。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Paste a game</source>
   <translation>棋譜を貼り付け(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Quit</source>
   <translation>終了(&amp;Q)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Give up this game?</source>
   <translation>この対局を投了しますか？</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resign</source>
   <translation>投了</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Undo</source>
   <translation>待った(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Redo</source>
   <translation>待ったを取り消す(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Pass</source>
   <translation>パス(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resi&amp;gn…</source>
   <translation>投了(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Ask the computer aga&amp;in</source>
   <translation>コンピューターにもう一度考えさせる(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Change &amp;opponent…</source>
   <translation>対戦相手を変更(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Accept the count</source>
   <translation>計算を確定(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Resume play</source>
   <translation>対局を再開(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Re&amp;match</source>
   <translation>再対局(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>S&amp;wap colours at each rematch</source>
   <translation>再対局のたびに先後を交代(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Cancel</source>
   <translation>キャンセル</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Stops waiting for the engine to start.</source>
   <translation>エンジンの起動を待つのをやめます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Accept</source>
   <translation>確定</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resume</source>
   <translation>再開</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Rematch</source>
   <translation>再対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Undo</source>
   <translation>待った</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>T&amp;his problem</source>
   <translation>この問題(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Mark this line &amp;right</source>
   <translation>この手順を正解にする(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Mark this move &amp;wrong</source>
   <translation>この手を不正解にする(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Unmark this move</source>
   <translation>この手の正誤の印を消す(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Begin another line</source>
   <translation>別の手順を始める(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Check it with the solver</source>
   <translation>ソルバーで検査(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Fill in answers and refutations</source>
   <translation>正解と失敗図を補う(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Try it as a pupil</source>
   <translation>生徒として解いてみる(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>This se&amp;t</source>
   <translation>この問題集(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Title and order…</source>
   <translation>題名と順序(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add a &amp;new problem</source>
   <translation>新しい問題を追加(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Ne&amp;xt problem</source>
   <translation>次の問題(&amp;X)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Previous problem</source>
   <translation>前の問題(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;New problem set…</source>
   <translation>新しい問題集(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>A&amp;dd this to a problem set</source>
   <translation>これを問題集に追加(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Edit this problem</source>
   <translation>この問題を編集(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Back to editing</source>
   <translation>編集に戻る</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Last move</source>
   <translation>最後の手</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Repeat the last message</source>
   <translation>直前のメッセージを繰り返す</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This row</source>
   <translation>この行</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This column</source>
   <translation>この列</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>The four neighbours</source>
   <translation>上下左右の点</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This group and its liberties</source>
   <translation>このグループと呼吸点</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Groups in atari</source>
   <translation>アタリのグループ</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>All %1 stones</source>
   <translation>すべての%1石</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Prisoners</source>
   <translation>アゲハマ</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Score</source>
   <translation>目数</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Whose turn</source>
   <translation>手番</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Clocks</source>
   <translation>残り時間</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Summary</source>
   <translation>概要</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Marks and arrows</source>
   <translation>マークと矢印</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Type a move</source>
   <translation>手を入力</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Jump to the last move</source>
   <translation>最後の手へ移動</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Next stone</source>
   <translation>次の石</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Previous stone</source>
   <translation>前の石</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Next group</source>
   <translation>次のグループ</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Previous group</source>
   <translation>前のグループ</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Export the review</source>
   <translation>検討を書き出す</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Web page (*.html)</source>
   <translation>ウェブページ (*.html)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Record with comments (*.sgf)</source>
   <translation>コメント付きの棋譜 (*.sgf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>%1 reviewed</source>
   <comment>a file's name</comment>
   <translation>%1 検討</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Review a folder</source>
   <translation>フォルダーを検討</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Stop</source>
   <translation>中止</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>&amp;Export the review…</source>
   <translation>検討を書き出す(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Review a &amp;folder…</source>
   <translation>フォルダーを検討(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Stop reviewing the fo&amp;lder</source>
   <translation>フォルダーの検討を中止(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>G&amp;uess the next move</source>
   <translation>次の一手を当てる(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>Guess one s&amp;ide's moves</source>
   <translation>片方の手だけを当てる(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>&amp;Autoplay</source>
   <translation>自動再生(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/course_path.cpp" />
   <source>%1, you are here</source>
   <translation>%1、現在地</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/course_path.cpp" />
   <source>%1. It begins the stage: %2</source>
   <translation>%1。ここから次の段階です：%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Part of a long text, at %1%</source>
   <translation>長い文章の一部、%1%の位置</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>%1. Page Down at its end and Page Up at its start turn the page.</source>
   <translation>%1。末尾で Page Down、先頭で Page Up を押すとページが変わります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Next page</source>
   <translation>次のページ</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Previous page</source>
   <translation>前のページ</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/ui.cpp" />
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Komi</source>
   <translation>コミ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Arena</source>
   <translation>アリーナ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Games played</source>
   <translation>終了した対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Progress</source>
   <translation>進行状況</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;Open game</source>
   <translation>対局を開く(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>In the Arena, two opponents play a match against each other, and you get the win rate.</source>
   <translation>アリーナでは、コンピューター同士にマッチを行わせて勝率を調べられます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;Stop the match</source>
   <translation>マッチを中止(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;New match…</source>
   <translation>新しいマッチ(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Results</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Are&amp;na…</source>
   <translation>アリーナ(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Opponent</source>
   <translation>対戦相手</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Level</source>
   <translation>レベル</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Milliseconds a move</source>
   <translation>1手の時間（ミリ秒）</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>As the level</source>
   <translation>レベルに従う</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>New match</source>
   <translation>新しいマッチ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>First side</source>
   <translation>対局者1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Second side</source>
   <translation>対局者2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Start</source>
   <translation>開始</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Games</source>
   <comment>how many</comment>
   <translation>対局数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Games at once</source>
   <translation>同時に行う対局数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>One for each core</source>
   <translation>コアごとに1局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Board size</source>
   <translation>碁盤の大きさ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Rules</source>
   <translation>ルール</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Random opening moves</source>
   <translation>序盤のランダムな手数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Folder for the games</source>
   <translation>棋譜の保存先フォルダー</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>None</source>
   <translation>なし</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/option_form.cpp" />
   <source>Choose…</source>
   <translation>選択…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/option_form.cpp" />
   <source>Choose: %1</source>
   <translation>選択：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Without one, the games last until the next match.</source>
   <translation>指定しない場合、棋譜が残るのは次のマッチまでです。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Close</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Text</source>
   <translation>本文</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Set up a GTP engine</source>
   <translation>GTPエンジンの設定</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>A test starts the engine and asks it for a move.</source>
   <translation>テストではエンジンを起動して一手を求めます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <location filename="../shell/qt/pages/browsing.cpp" />
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>OK</source>
   <translation>OK</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>The test is stopped.</source>
   <translation>テストを中止しました。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Test</source>
   <translation>テスト</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Result of the test</source>
   <translation>テストの結果</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Analysis engine</source>
   <translation>解析エンジン</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>It gives the estimate, the analysis and the review.</source>
   <translation>形勢判断、解析、検討に使われます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Set up KataGo or another engine…</source>
   <translation>KataGoなどのエンジンを設定…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Also with colours &amp;swapped</source>
   <translation>色を入れ替えた形も含む(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Next moves</source>
   <translation>次の手</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Search by position</source>
   <translation>局面で検索</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Click or Enter tries a move, and Backspace takes it back. Drag, or hold Shift with the arrows, to mark a region.</source>
   <translation>クリックかEnterで手を試し、Backspaceで戻します。ドラッグするか、Shiftを押しながら矢印キーで範囲を指定します。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Open the game</source>
   <translation>対局を開く(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Region</source>
   <translation>範囲</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Whole board</source>
   <translation>盤全体</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Upper left corner</source>
   <translation>左上隅</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Upper right corner</source>
   <translation>右上隅</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Lower left corner</source>
   <translation>左下隅</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Lower right corner</source>
   <translation>右下隅</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Take &amp;back</source>
   <translation>一手戻す(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Empty the board</source>
   <translation>盤を空にする(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>As marked</source>
   <translation>指定した範囲</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Search &amp;by position…</source>
   <translation>局面で検索(&amp;B)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/game_table.cpp" />
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Games</source>
   <translation>対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Last used</source>
   <translation>最近使った順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Newest</source>
   <translation>新しい順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Oldest</source>
   <translation>古い順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>First player</source>
   <translation>先手の名前順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Second player</source>
   <translation>後手の名前順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Smallest board</source>
   <translation>碁盤の小さい順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Largest board</source>
   <translation>碁盤の大きい順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Most moves</source>
   <translation>手数の多い順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Fewest moves</source>
   <translation>手数の少ない順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Result</source>
   <translation>結果順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Event</source>
   <translation>棋戦</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Code</source>
   <translation>コード順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Only &amp;mine</source>
   <translation>自分の対局のみ(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>%1 (%2)</source>
   <translation>%1（%2）</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Open</source>
   <translation>開く(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Search</source>
   <translation>検索</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Name, event, #tag, date, size, result or code</source>
   <translation>名前、棋戦、#タグ、日付、サイズ、結果、コード</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Order</source>
   <translation>並び順</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Tags of game %1</source>
   <translation>対局%1のタグ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Tags</source>
   <translation>タグ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Single words, with spaces or commas between them.</source>
   <translation>単語を空白か読点で区切って入力します。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Tags…</source>
   <translation>タグ(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Export…</source>
   <translation>エクスポート(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Delete</source>
   <translation>削除(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Undo delete</source>
   <translation>削除を取り消す(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Import a folder…</source>
   <translation>フォルダーをインポート(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Export &amp;all listed…</source>
   <translation>一覧をすべてエクスポート(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete all &amp;listed…</source>
   <translation>一覧をすべて削除(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete every game in the list (%1)? Undo delete brings them back.</source>
   <translation>一覧の対局（%1）をすべて削除しますか？「削除を取り消す」で元に戻せます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete them</source>
   <translation>すべて削除</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>My &amp;results…</source>
   <translation>自分の成績(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>My results</source>
   <translation>自分の成績</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>games</source>
   <translation>棋譜集</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Export</source>
   <translation>エクスポート</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Games…</source>
   <translation>対局の一覧(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Arrows</source>
   <translation>矢印キー</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Move by one point</source>
   <translation>1路ずつ移動</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Enter or Space</source>
   <translation>EnterまたはSpace</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play, or mark dead or alive</source>
   <translation>打つ、または死活を切り替える</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>d4 Enter</source>
   <translation>d4 Enter</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play a typed move</source>
   <translation>入力した手を打つ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Esc</source>
   <translation>Esc</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Cancel, or return to the board</source>
   <translation>キャンセル、または碁盤に戻る</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Home, End</source>
   <translation>Home、End</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Left edge, right edge</source>
   <translation>左端、右端</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Page Up, Page Down</source>
   <translation>Page Up、Page Down</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Top edge, bottom edge</source>
   <translation>上端、下端</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Open the menus</source>
   <translation>メニューを開く</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Full stop</source>
   <translation>ピリオド</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Comma</source>
   <translation>カンマ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Slash</source>
   <translation>スラッシュ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Left bracket</source>
   <translation>左角かっこ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Right bracket</source>
   <translation>右角かっこ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Plus</source>
   <translation>プラス</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Minus</source>
   <translation>マイナス</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>At sign</source>
   <translation>アットマーク</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Question mark</source>
   <translation>疑問符</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Ten keys to start with</source>
   <translation>まず覚える10のキー</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>On the board</source>
   <translation>碁盤上の操作</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>About Tengen</source>
   <translation>Tengenについて</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Tengen %1</source>
   <translation>Tengen %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Free software under the MIT licence. It uses Qt %1, SQLite, cJSON, libltdl, uchardet, utf8proc and PortAudio.</source>
   <translation>MITライセンスの自由ソフトウェアです。Qt %1、SQLite、cJSON、libltdl、uchardet、utf8proc、PortAudioを使用しています。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play, learn and teach Go.</source>
   <translation>囲碁を打つ、学ぶ、教える。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>&amp;Keys…</source>
   <translation>キー操作(&amp;K)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>&amp;About Tengen…</source>
   <translation>Tengenについて(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Import</source>
   <translation>インポート</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Files read</source>
   <translation>読み込んだファイル</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Files that could not be read</source>
   <translation>読み込めなかったファイル</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>&amp;Stop</source>
   <translation>中止(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Import a folder</source>
   <translation>フォルダーをインポート</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Lessons and problems</source>
   <translation>レッスンと問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Choose a &amp;folder…</source>
   <translation>フォルダーを選択(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Assigned to you</source>
   <translation>出された課題</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Mistakes from your games</source>
   <translation>自分の対局の悪手</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Any theme</source>
   <translation>すべてのテーマ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Theme</source>
   <comment>of a problem</comment>
   <translation>テーマ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Grade</source>
   <translation>難易度</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>A folder of problems</source>
   <translation>問題のフォルダー</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Hide solved problems</source>
   <translation>解いた問題を隠す</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Files that were left out</source>
   <translation>除外されたファイル</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>About Go</source>
   <translation>囲碁について</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Topic</source>
   <translation>トピック</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>&amp;Lessons and problems…</source>
   <translation>レッスンと問題(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>&amp;Rules and glossary…</source>
   <translation>ルールと用語集(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New game</source>
   <translation>新しい対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Name of %1</source>
   <translation>%1の名前</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Handicap</source>
   <translation>置き石</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>%1 chooses the points</source>
   <translation>%1が置く場所を選ぶ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>A komi below 0 goes to %1.</source>
   <translation>0より小さいコミは%1がもらいます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Clock</source>
   <translation>時計</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>No time limit</source>
   <translation>時間制限なし</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Absolute</source>
   <translation>切れ負け</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Byo-yomi</source>
   <translation>秒読み</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Fischer</source>
   <translation>フィッシャー</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Minutes each</source>
   <translation>持ち時間（分）</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Extra seconds</source>
   <translation>追加の時間（秒）</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Periods</source>
   <translation>秒読みの回数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>The computer stops after a big mistake, says why, and lets you take it back.</source>
   <translation>大きなミスをするとコンピューターが手を止めて理由を説明し、待ったをさせてくれます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>%1 stones</source>
   <translation>%1子</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Whoever runs out of time loses.</source>
   <translation>持ち時間を使い切ると負けです。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>After the minutes, each move has the extra seconds. Taking longer uses up a period.</source>
   <translation>持ち時間を使い切った後は、1手ごとに追加の時間内で打ちます。超えると秒読みの回数が1回減ります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Each move adds the extra seconds.</source>
   <translation>1手打つごとに、追加の時間が持ち時間に加わります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Fair handicap and komi</source>
   <translation>棋力に合った置き石とコミ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Teaching game</source>
   <translation>指導碁</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New board</source>
   <translation>新しい碁盤</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>An empty board with no opponent, to set up and show positions.</source>
   <translation>対戦相手のいない空の碁盤です。局面を並べて見せるのに使います。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>&amp;New game…</source>
   <translation>新しい対局(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New %1 game</source>
   <translation>%1で新しい対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New &amp;board…</source>
   <translation>新しい碁盤(&amp;B)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New game…</source>
   <translation>新しい対局…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Opponent's rank</source>
   <translation>相手の段級位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Engine</source>
   <translation>エンジン</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>You play</source>
   <translation>あなたの石</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>An even game for me</source>
   <translation>自分と互角の対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>A rank of my choice</source>
   <translation>段級位を選ぶ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Another person</source>
   <translation>ほかの人</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>An engine, with its options</source>
   <translation>エンジンとオプションを選ぶ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>%1 cannot play with this board and these rules, so the game has another opponent.</source>
   <translation>%1はこの碁盤とルールでは打てないため、別の相手との対局になります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Change opponent</source>
   <translation>対戦相手を変更</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Play on</source>
   <translation>続きを打つ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Switched off: %1</source>
   <translation>無効：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Not loaded: %1</source>
   <translation>未読み込み：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Opponent: %1</source>
   <translation>対戦相手：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Rules: %1</source>
   <translation>ルール：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Scoring: %1</source>
   <translation>地の計算：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Format: %1</source>
   <translation>ファイル形式：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Other: %1</source>
   <translation>その他：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>%1, version %2</source>
   <translation>%1、バージョン%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Interfaces: %1</source>
   <translation>インターフェース：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>File: %1</source>
   <translation>ファイル：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Options…</source>
   <translation>オプション(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Notebook…</source>
   <translation>ノート(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Switch off</source>
   <translation>無効にする(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins</source>
   <translation>プラグイン</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins found</source>
   <translation>見つかったプラグイン</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Add…</source>
   <translation>追加(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>No plugin was found.</source>
   <translation>プラグインが見つかりません。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Switch on</source>
   <translation>有効にする(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Add a plugin</source>
   <translation>プラグインを追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins (*.so *.dylib *.dll)</source>
   <translation>プラグイン (*.so *.dylib *.dll)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Trust and add</source>
   <translation>信頼して追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Options of %1</source>
   <translation>%1のオプション</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Notebook of %1</source>
   <translation>%1のノート</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Reset…</source>
   <translation>リセット(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Erase all that it has learned?</source>
   <translation>学習した内容をすべて消去しますか？</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Plugins…</source>
   <translation>プラグイン(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Problems in this set</source>
   <translation>この問題集の問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Title of the set</source>
   <translation>問題集の題名</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>De&amp;lete</source>
   <translation>削除(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add from a &amp;file…</source>
   <translation>ファイルから追加(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>To add a bundled problem or a position of a game, open it and choose Teach &gt; Add this to a problem set.</source>
   <translation>付属の問題や対局の局面を加えるには、それを開いて「教える」&gt;「これを問題集に追加」を選びます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>New problem set</source>
   <translation>新しい問題集</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>%1 (playing now): %2</source>
   <translation>%1（使用中）：%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <location filename="../shell/qt/panels/player_card.cpp" />
   <source>%1: %2</source>
   <translation>%1：%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Rank: %1.
Ladder: %2. %3
Against the computer: %4.

%5</source>
   <translation>棋力：%1。
ラダー：%2。%3
対コンピューター：%4。

%5</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Profiles</source>
   <translation>プロフィール</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>Rank</source>
   <translation>段級位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Give my rank…</source>
   <translation>自分の段級位を入力(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Re&amp;move…</source>
   <translation>削除(&amp;M)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Profiles and rank</source>
   <translation>プロフィールと段級位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Rename…</source>
   <translation>名前を変更(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Switch to it</source>
   <translation>切り替える(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Tell my rank from my moves</source>
   <translation>着手から棋力を推定(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Add a profile</source>
   <translation>プロフィールを追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Rename</source>
   <translation>名前を変更</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Remove %1, with their settings, results and rank? This cannot be undone. Their games stay in the library.</source>
   <translation>%1を、設定、成績、段級位とともに削除しますか？この操作は取り消せません。対局はライブラリに残ります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Profiles and rank…</source>
   <translation>プロフィールと段級位(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Themes</source>
   <translation>テーマ</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Your progress</source>
   <translation>上達の記録</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Lesson: %1</source>
   <translation>レッスン：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Problems: %1</source>
   <translation>問題：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Problems of this theme</source>
   <translation>このテーマの問題(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Lesson on this theme</source>
   <translation>このテーマのレッスン(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Your progress…</source>
   <translation>上達の記録(&amp;Y)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>Your rank</source>
   <translation>あなたの段級位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>As at your club or server. A guess will do: your rating starts afresh from it.</source>
   <translation>碁会所やサーバーでの段級位です。おおよそで構いません。レーティングはここから新しく始まります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Scoring</source>
   <translation>地の計算</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Rules of this record</source>
   <translation>この棋譜のルール</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>The record does not name its rules, so these are a guess.</source>
   <translation>棋譜にルールの記載がないため、これは推定です。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Language</source>
   <translation>言語</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Follow the system</source>
   <translation>システムに合わせる</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>%1 (%2), model-translated</source>
   <translation>%1（%2）、AIモデルによる翻訳</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>A change takes effect at the next start. An AI model made the translations, and no native speaker has checked them.</source>
   <translation>変更は次回の起動時に反映されます。翻訳はAIモデルによるもので、母語話者の確認は受けていません。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Text size %1%</source>
   <translation>文字の大きさ %1%</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Larger text</source>
   <translation>文字を大きく(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Smaller text</source>
   <translation>文字を小さく(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Pan&amp;els</source>
   <translation>パネル(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Enlarge this panel or the board</source>
   <translation>このパネルまたは碁盤を大きく(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Shrink this panel or the board</source>
   <translation>このパネルまたは碁盤を小さく(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Restore the usual layout</source>
   <translation>標準の配置に戻す(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Theme</source>
   <translation>テーマ(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Coordinates</source>
   <translation>座標(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Move &amp;numbers</source>
   <translation>手順番号(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Column and row &amp;pickers</source>
   <translation>列と行の選択欄(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Full screen</source>
   <translation>全画面表示(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Settings…</source>
   <translation>設定(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Enter plays at the caret. Esc closes.</source>
   <translation>Enterでカーソルの位置に打ちます。Escで閉じます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Board as text</source>
   <translation>盤面をテキストで表示</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>&amp;Copy</source>
   <translation>コピー(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Copied.</source>
   <translation>コピーしました。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Board as te&amp;xt…</source>
   <translation>盤面をテキストで表示(&amp;X)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Whole rows in &amp;braille</source>
   <translation>点字で行全体を表示(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>Leave the game</source>
   <translation>対局を閉じる</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>%1 is not in the library, and will be lost unless you first save it to a file.</source>
   <translation>%1はライブラリにないため、先にファイルに保存しないと失われます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>A&amp;dd the line to the record</source>
   <translation>予想手順を棋譜に追加(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Tell the best moves</source>
   <translation>候補手を読み上げる</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Tell the expected line</source>
   <translation>予想手順を読み上げる</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Next move of the line</source>
   <translation>予想手順の次の手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Previous move of the line</source>
   <translation>予想手順の前の手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Show the &amp;best moves</source>
   <translation>候補手を表示(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Go to the l&amp;ist of best moves</source>
   <translation>候補手の一覧へ移動(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Shade &amp;ownership</source>
   <translation>勢力を濃淡で表示(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Only in an &amp;area</source>
   <translation>範囲内だけ(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Analyse</source>
   <translation>解析</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Ownership</source>
   <translation>勢力</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Area</source>
   <comment>to analyse</comment>
   <translation>範囲</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Add line</source>
   <translation>手順を追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Analysis</source>
   <translation>解析</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue from here</source>
   <translation>ここから打ち継ぐ</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>The game opens in a new tab, and this record stays as it is.</source>
   <translation>対局は新しいタブで開き、この棋譜はそのまま残ります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>The moves after this one are kept as a variation.</source>
   <translation>これより後の手は変化として残ります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue</source>
   <translation>打ち継ぐ</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;First position</source>
   <translation>開始局面(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Step &amp;back</source>
   <translation>1手戻る(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Step f&amp;orward</source>
   <translation>1手進む(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Last position</source>
   <translation>最後の局面(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Arrow keys step through a study</source>
   <translation>研究中は矢印キーで手順を移動(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Name this variation</source>
   <translation>この変化に名前を付ける</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Delete this move and all that follow it?</source>
   <translation>この手と、それに続く手をすべて削除しますか？</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>This &amp;variation</source>
   <translation>この変化(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Make this the m&amp;ain line</source>
   <translation>これを本譜にする(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Move it &amp;up</source>
   <translation>上へ移動(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Move it d&amp;own</source>
   <translation>下へ移動(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Name it…</source>
   <translation>名前を付ける(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Delete this variation…</source>
   <translation>この変化を削除(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Moves</source>
   <translation>手順</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Move list</source>
   <translation>手順の一覧(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Tree</source>
   <translation>ツリー</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Tree of variations</source>
   <translation>変化のツリー(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Previous variation</source>
   <translation>前の変化(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Next variation</source>
   <translation>次の変化(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to t&amp;he main line</source>
   <translation>本譜に戻る(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to the &amp;game</source>
   <translation>対局に戻る(&amp;G)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Continue from here…</source>
   <translation>ここから打ち継ぐ(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to game</source>
   <translation>対局に戻る</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>To main line</source>
   <translation>本譜へ</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue here…</source>
   <translation>ここから打ち継ぐ…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Add a variation</source>
   <translation>変化を追加</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 stone</source>
   <translation>%1石</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Circle</source>
   <translation>丸</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Square</source>
   <translation>四角</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Triangle</source>
   <translation>三角</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Cross</source>
   <translation>バツ</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Letter</source>
   <translation>英字</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Number</source>
   <translation>数字</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Arrow</source>
   <translation>矢印</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Line</source>
   <translation>線</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Dim</source>
   <translation>薄く表示</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Crop</source>
   <translation>部分図</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Tool</source>
   <translation>ツール(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Label this point</source>
   <translation>この点にラベルを付ける</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game information</source>
   <translation>対局情報</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Marks and cro&amp;p</source>
   <translation>マークと部分図(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Crop to the stones</source>
   <translation>石のある範囲に切り取る(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Remove the crop</source>
   <translation>部分図を解除(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Remove the &amp;marks here</source>
   <translation>この局面のマークを消す(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Show the &amp;whole board or the crop</source>
   <translation>盤全体と部分図を切り替える(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Co&amp;mment</source>
   <translation>コメント(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Label this point…</source>
   <translation>この点にラベルを付ける(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Change &amp;who is to move</source>
   <translation>手番を変更(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game &amp;information…</source>
   <translation>対局情報(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Label…</source>
   <translation>ラベル…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Change turn</source>
   <translation>手番を変更</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game info…</source>
   <translation>対局情報…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Edit</source>
   <translation>編集</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Stop editing</source>
   <translation>編集を終了</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Mistakes</source>
   <translation>悪手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Whose mistakes</source>
   <translation>どちらの悪手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Both sides</source>
   <translation>両者</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Practise</source>
   <translation>練習</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>List of &amp;mistakes, and summary</source>
   <translation>悪手の一覧とまとめ(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Practise t&amp;hese mistakes</source>
   <translation>これらの悪手を練習(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Previous problem</source>
   <translation>前の問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>New problem</source>
   <translation>新しい問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>The set…</source>
   <translation>問題集…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Try as a pupil</source>
   <translation>生徒として解く</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>No grade</source>
   <translation>難易度なし</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 kyu</source>
   <translation>%1級</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 dan</source>
   <translation>%1段</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>No theme</source>
   <translation>テーマなし</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Task</source>
   <translation>問題文</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>The task, as the pupil reads it</source>
   <translation>生徒が読む問題文</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Play lines</source>
   <translation>手順を打つ</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Changes who plays.</source>
   <translation>手番を変えます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 plays</source>
   <translation>%1の手番</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Mark right</source>
   <translation>正解にする</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Mark wrong</source>
   <translation>不正解にする</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>New line</source>
   <translation>新しい手順</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Check</source>
   <translation>検査</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Fill in</source>
   <translation>補う</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>State of the problem</source>
   <translation>問題の状態</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Problem</source>
   <comment>to solve</comment>
   <translation>問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Findings</source>
   <translation>解析結果</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Review</source>
   <translation>検討</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Next mistake</source>
   <translation>次の悪手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Try again</source>
   <comment>from a mistake</comment>
   <translation>打ち直す</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>A review finds what each move lost, and why.</source>
   <translation>検討では各手の損とその理由を調べます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Review again &amp;with</source>
   <translation>別の相手で検討し直す(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>No opponent can review this game</source>
   <translation>この対局を検討できる対戦相手はいません</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Review the game</source>
   <translation>対局を検討(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Deepe&amp;n the review</source>
   <translation>検討を深める(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Stop the review</source>
   <translation>検討を中止(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Ne&amp;xt mistake</source>
   <translation>次の悪手(&amp;X)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Pre&amp;vious mistake</source>
   <translation>前の悪手(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Tr&amp;y again from this mistake</source>
   <translation>この悪手から打ち直す(&amp;Y)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Keep the mistakes in the record</source>
   <translation>悪手を棋譜に残す(&amp;K)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules, guessed: %1; %2</source>
   <translation>ルール（推定）：%1、%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules: %1; %2</source>
   <translation>ルール：%1、%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Sums</source>
   <translation>計算の内訳</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Show sums</source>
   <translation>内訳を表示</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Estimate</source>
   <translation>形勢判断</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules…</source>
   <translation>ルール…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>&amp;Estimate the score</source>
   <translation>形勢判断(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>&amp;Sums and komi</source>
   <translation>計算の内訳とコミ(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>R&amp;ules of this record…</source>
   <translation>この棋譜のルール(&amp;U)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>The solver's lines</source>
   <translation>ソルバーの手順</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Right and Left step through a move's line.</source>
   <translation>右と左で予想手順を一手ずつたどります。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Previous</source>
   <comment>move of a line</comment>
   <translation>前へ</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Next</source>
   <comment>move of a line</comment>
   <translation>次へ</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Solve this</source>
   <translation>ここを解く</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Solver</source>
   <translation>ソルバー</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Go to the solver's lines</source>
   <translation>ソルバーの手順へ移動</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Try again</source>
   <translation>もう一度</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Change opponent…</source>
   <translation>対戦相手を変更…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Details…</source>
   <translation>詳細…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Dismiss</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>%1 (and %2 more)</source>
   <translation>%1（ほか%2件）</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>%1k</source>
   <comment>thousands</comment>
   <translation>%1k</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>%1M</source>
   <comment>millions</comment>
   <translation>%1M</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Best moves</source>
   <translation>候補手</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Move</source>
   <translation>着手</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Loss</source>
   <comment>in points</comment>
   <translation>損</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Lead</source>
   <translation>目差</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Win</source>
   <comment>rate</comment>
   <translation>勝率</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Visits</source>
   <translation>探索</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/comment_box.cpp" />
   <source>Write a comment</source>
   <translation>コメントを入力</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Open games</source>
   <translation>開いている対局</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Close %1</source>
   <translation>%1を閉じる</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Next &amp;tab</source>
   <translation>次のタブ(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Pre&amp;vious tab</source>
   <translation>前のタブ(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>C&amp;lose tab</source>
   <translation>タブを閉じる(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Lesson</source>
   <translation>レッスン</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Show me</source>
   <translation>答えを見る</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Restart</source>
   <translation>やり直す</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Leave</source>
   <translation>やめる</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Finish</source>
   <translation>完了</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Control Enter accepts the count.</source>
   <translation>Control Enterで計算を確定します。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>O repeats the task, F reads the stones by rows, and F3 shows the answer.</source>
   <translation>Oで課題をもう一度読み上げ、Fで石を一行ずつ読み上げ、F3で答えを示します。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Learn Go</source>
   <translation>囲碁を学ぶ</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Not now</source>
   <translation>あとで</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Hides the offer of the course.</source>
   <translation>入門コースの案内を隠します。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Course…</source>
   <translation>コース…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Today's practice</source>
   <translation>今日の練習</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Take the &amp;course</source>
   <translation>コースで学ぶ(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>To&amp;day's practice</source>
   <translation>今日の練習(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>&amp;Next step</source>
   <translation>次のステップ(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Pre&amp;vious step</source>
   <translation>前のステップ(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Restar&amp;t this step</source>
   <translation>このステップをやり直す(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>&amp;Play on from this lesson</source>
   <translation>このレッスンの続きを打つ(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>L&amp;eave the lesson</source>
   <translation>レッスンをやめる(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Type a move: d4, pass</source>
   <translation>手を入力：d4、pass</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Enter confirms “%1”.</source>
   <translation>Enterで「%1」を確定します。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/player_card.cpp" />
   <source>%1 (%2)</source>
   <comment>a player and their rank</comment>
   <translation>%1（%2）</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>How well do you know Go?</source>
   <translation>囲碁はどのくらいご存じですか？</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>Your answer chooses your opponent. Or just play.</source>
   <translation>答えに合わせて相手を選びます。そのまま打っても構いません。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I am new to Go</source>
   <translation>囲碁は初めてです</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I know the rules</source>
   <translation>ルールは知っています</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I have a rank…</source>
   <translation>段級位があります…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>Skip</source>
   <translation>スキップ</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rating_graph.cpp" />
   <source>Rank by game</source>
   <translation>対局ごとの棋力</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/side_panel.h" />
   <source>Last message</source>
   <translation>直前のメッセージ</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Take it back</source>
   <translation>打ち直す</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Show what follows</source>
   <translation>この後の進行を見る</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Variations</source>
   <translation>変化</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Left and Right follow a line. Up and Down change it.</source>
   <translation>左右の矢印キーで手順をたどり、上下の矢印キーで変化を切り替えます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Laying out the tree…</source>
   <translation>ツリーを配置しています…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>This is the start.</source>
   <translation>開始局面です。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>This line ends here.</source>
   <translation>この手順はここまでです。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>No variation above.</source>
   <translation>上に変化はありません。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>No variation below.</source>
   <translation>下に変化はありません。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Winrate by move</source>
   <translation>各手の勝率</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Reviewing, %1%</source>
   <translation>検討中、%1%</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Lead, up to %1 points</source>
   <translation>目差、最大%1目</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>%1's winrate</source>
   <translation>%1の勝率</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Preview</source>
   <translation>プレビュー</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print</source>
   <translation>印刷</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Print…</source>
   <translation>印刷(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print as</source>
   <translation>印刷するもの</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>A worksheet</source>
   <translation>問題プリント</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>A game's figures</source>
   <translation>対局の棋譜</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Form</source>
   <translation>形式</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Ordinary print</source>
   <translation>通常</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Large print</source>
   <translation>拡大文字</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Plain text</source>
   <translation>テキスト</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Paper</source>
   <translation>用紙</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>US Letter</source>
   <translation>USレター</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Sheets</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems, then answers</source>
   <translation>問題と解答</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems only</source>
   <translation>問題のみ</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Answers only</source>
   <translation>解答のみ</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems a page</source>
   <translation>1ページの問題数</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>First problem</source>
   <translation>最初の問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Last problem</source>
   <translation>最後の問題</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Moves a figure</source>
   <translation>1譜の手数</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Preview page</source>
   <translation>表示するページ</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Save as text…</source>
   <translation>テキストで保存(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Save as PDF…</source>
   <translation>PDFで保存(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>PDF document (*.pdf)</source>
   <translation>PDF文書 (*.pdf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>%1 - answers</source>
   <translation>%1 - 解答</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Sent to the printer.</source>
   <translation>プリンターに送りました。</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>It could not be printed. Save it as a PDF instead.</source>
   <translation>印刷できませんでした。代わりにPDFで保存してください。</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print, or &amp;make a PDF…</source>
   <translation>印刷またはPDF作成(&amp;M)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Opening the file. Moves read: %1</source>
   <translation>ファイルを開いています。読み込んだ手数：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Opening a large file.</source>
   <translation>大きなファイルを開いています。</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Working…</source>
   <translation>処理しています…</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>%1 – Tengen</source>
   <translation>%1 – Tengen</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>Problem</source>
   <translation>エラー</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>How well do you know Go? Tab leads to the answers, or just play.</source>
   <translation>囲碁はどのくらいご存じですか？Tabで答えに移動します。そのまま打っても構いません。</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>F1 lists the keys. New to Go? F6 starts a short course.</source>
   <translation>F1でキー操作の一覧を表示します。囲碁が初めての方は、F6で短い入門コースを始められます。</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>F1 lists the keys.</source>
   <translation>F1でキー操作の一覧を表示します。</translation>
  </message>
 </context>
 <context>
  <name>core</name>
  <message>
   <location filename="../core/analysis/outlook.c" />
   <source>%1 %2%%, %3 ahead by %4</source>
   <translation>%1 %2%%、%3が%4目リード</translation>
  </message>
  <message>
   <location filename="../core/analysis/outlook.c" />
   <source>%1 %2%%, even</source>
   <translation>%1 %2%%、互角</translation>
  </message>
  <message>
   <location filename="../core/analysis/outlook.c" />
   <location filename="../core/document/candidate_words.c" />
   <source>%1 %2%%</source>
   <translation>%1 %2%%</translation>
  </message>
  <message>
   <location filename="../core/analysis/query.c" />
   <source>%1 is no longer in use.</source>
   <translation>%1はもう使われていません。</translation>
  </message>
  <message>
   <location filename="../core/analysis/query.c" />
   <source>%1 could not tell who owns which points.</source>
   <translation>%1はどの点が誰のものか判断できませんでした。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>A match is running. Stop it first.</source>
   <translation>マッチが進行中です。先に中止してください。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>A match of %1 {game|games} has started.</source>
   <translation>%1局のマッチを開始しました。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>No match is running.</source>
   <translation>進行中のマッチはありません。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>No match has been played yet.</source>
   <translation>マッチはまだ行われていません。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>Choose a game that has ended.</source>
   <translation>終了した対局を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Added %1. The assignment has %2.</source>
   <translation>%1件追加しました。課題は%2件です。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Nothing new was added. The assignment has %2.</source>
   <translation>新しく追加したものはありません。課題は%2件です。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/print/worksheet.c" />
   <source>Open some problems first.</source>
   <translation>先に問題を開いてください。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <location filename="../core/teach/listing.c" />
   <source>There is no such lesson.</source>
   <translation>そのレッスンはありません。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/classroom/draft.c" />
   <source>Add a problem or a lesson first.</source>
   <translation>先に問題かレッスンを追加してください。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Removed. The assignment has %1.</source>
   <translation>外しました。課題は%1件です。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>It cannot move further.</source>
   <translation>これ以上動かせません。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Saved %1. Give that file to your pupils.</source>
   <translation>%1を保存しました。このファイルを生徒に渡してください。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>The other profiles of this computer now have %1 to do.</source>
   <translation>このコンピューターのほかのプロフィールに%1を配りました。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/app/class_page.c" />
   <location filename="../core/teach/classroom/class.c" />
   <source>That assignment is no longer here.</source>
   <translation>その課題はもうありません。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/app/class_page.c" />
   <location filename="../core/kit/wording.c" />
   <source>%1, %2</source>
   <translation>%1、%2</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/app/class_page.c" />
   <location filename="../core/document/diagram/web_page.c" />
   <location filename="../core/document/questions.c" />
   <location filename="../core/kit/wording.c" />
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1: %2</source>
   <translation>%1：%2</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <location filename="../core/app/tabs.c" />
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/library/game_list.c" />
   <location filename="../core/teach/editor/editor_words.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/print/worksheet.c" />
   <location filename="../core/teach/solve_this.c" />
   <source>%1.</source>
   <translation>%1。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>All pupils</source>
   <translation>生徒全員</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <location filename="../core/library/profiles.c" />
   <source>A name has from 1 to %1 characters.</source>
   <translation>名前は1文字から%1文字までです。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Saved %1. Give that file to your teacher.</source>
   <translation>%1を保存しました。このファイルを先生に渡してください。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/document/files.c" />
   <location filename="../core/document/review_export.c" />
   <location filename="../core/teach/print/printout.c" />
   <source>Saved %1.</source>
   <translation>%1を保存しました。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Choose a problem's column first.</source>
   <translation>先に問題の列を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>The wrong moves are variations of this problem, and name their pupils.</source>
   <translation>間違えた手はこの問題の変化になっていて、打った生徒の名前が付いています。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Choose a pupil's row first.</source>
   <translation>先に生徒の行を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Removed %1.</source>
   <translation>%1を外しました。</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, game, tab %2 of %3</source>
   <translation>%1、対局、タブ %2/%3</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, study, tab %2 of %3</source>
   <translation>%1、研究、タブ %2/%3</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, lesson, tab %2 of %3</source>
   <translation>%1、レッスン、タブ %2/%3</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>There is no such tab.</source>
   <translation>そのタブはありません。</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>No other tab is open.</source>
   <translation>ほかのタブは開いていません。</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <source>No search by position is open.</source>
   <translation>局面の検索は開かれていません。</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <location filename="../core/describe/fight.c" />
   <location filename="../core/describe/overview.c" />
   <location filename="../core/document/cursor.c" />
   <source>The board is empty.</source>
   <translation>盤上に石はありません。</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <location filename="../core/library/export.c" />
   <source>No game is chosen.</source>
   <translation>対局が選択されていません。</translation>
  </message>
  <message>
   <location filename="../core/app/lessons.c" />
   <source>The course stays in the Learn menu.</source>
   <translation>入門コースは「学習」メニューからいつでも始められます。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <location filename="../core/teach/print/pages.c" />
   <source>Date</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Size</source>
   <translation>大きさ</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Moves</source>
   <translation>手数</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <source>Result</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Code</source>
   <translation>コード</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <source>Event</source>
   <translation>棋戦</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Tags</source>
   <translation>タグ</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>No games yet. Every game you play is kept here.</source>
   <translation>対局はまだありません。打った対局はすべてここに保存されます。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>No game matches.</source>
   <translation>該当する対局はありません。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%2 {game|games}</source>
   <translation>%2局</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%1 of %2 {game|games}</source>
   <translation>%2局中%1局</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%1 not indexed yet</source>
   <translation>%1局は索引が未作成</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/library/game_list.c" />
   <source>Tags: %1.</source>
   <translation>タグ：%1。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>The game has no tags.</source>
   <translation>この対局にタグはありません。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Exported %1 {game|games} to %2.</source>
   <translation>%1局を%2にエクスポートしました。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Deleted game %2.</source>
   <translation>対局%2を削除しました。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Deleted %1 {game|games}.</source>
   <translation>%1局を削除しました。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>There is no deleted game to bring back.</source>
   <translation>元に戻せる削除済みの対局はありません。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Brought back game %2.</source>
   <translation>対局%2を元に戻しました。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Brought back %1 games.</source>
   <translation>%1局を元に戻しました。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <location filename="../core/document/new_game.c" />
   <source>You are %1.</source>
   <translation>あなたは%1です。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <location filename="../core/document/ranking.c" />
   <location filename="../core/document/rated_game.c" />
   <source>Your rank is %1.</source>
   <translation>現在の棋力：%1。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>You will very likely lose.</source>
   <translation>負ける可能性がとても高いです。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>You will very likely win.</source>
   <translation>勝つ可能性がとても高いです。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>Your chance to win is about %1%%.</source>
   <translation>勝つ見込みは約%1%%です。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened %1 {problem|problems}. The Teach menu can edit them.</source>
   <translation>問題を%1問開きました。「教える」メニューで編集できます。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>That file is open already.</source>
   <translation>そのファイルはすでに開いています。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Cannot paste the clipboard's text. %1</source>
   <translation>クリップボードのテキストを貼り付けられません。%1</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened game %1: %2.</source>
   <translation>対局%1を開きました：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened a copy of game %1, which another window has open: %2.</source>
   <translation>対局%1は別のウィンドウで開かれているため、コピーを開きました：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened a copy of game %1, which is another profile's: %2.</source>
   <translation>対局%1は別のプロフィールのものなので、コピーを開きました：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Game %1 is open already: %2.</source>
   <translation>対局%1はすでに開いています：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>A plugin is a program. %1 will be able to do all that you can on this computer, such as read, change or send your files. Add it only if you trust whoever made it.</source>
   <translation>プラグインはプログラムです。%1は、ファイルの読み取り、変更、送信など、あなたがこのコンピューターでできることをすべて行えるようになります。作成者を信頼できる場合にだけ追加してください。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>An open game needs this plugin. Close %1 first.</source>
   <translation>開いている対局にこのプラグインが必要です。先に%1を閉じてください。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>Only a plugin that you added can be removed. Others can be switched off.</source>
   <translation>削除できるのは、自分で追加したプラグインだけです。それ以外は無効にできます。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>It has forgotten what it learned.</source>
   <translation>学習した内容を消去しました。</translation>
  </message>
  <message>
   <location filename="../core/app/problem_editor.c" />
   <source>Added to %1 as problem %2.</source>
   <translation>%1に第%2問として追加しました。</translation>
  </message>
  <message>
   <location filename="../core/app/problem_editor.c" />
   <source>No problem from a file of yours is open. Any other can be added to a set, and edited there.</source>
   <translation>自分のファイルの問題が開かれていません。ほかの問題は、問題集に追加すればそこで編集できます。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Your rank comes from your rated games, by the opponent's rank, the board, the handicap and the komi. A club or a server may rank you differently.
The ladder only counts results against the computer: a win is plus 1 point and a loss is minus 1. A win against a far weaker opponent earns nothing.</source>
   <translation>棋力はレーティング対局の結果から、相手の段級位、碁盤、置き石、コミを考慮して決まります。碁会所やサーバーの段級位とは異なることがあります。
ラダーは対コンピューターの勝敗だけを数えます。勝ちはプラス1ポイント、負けはマイナス1ポイントです。はるかに弱い相手に勝ってもポイントは入りません。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Playing as %1.</source>
   <translation>%1として対局します。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>The profile is now called %1.</source>
   <translation>プロフィールの名前を%1に変更しました。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Removed the profile %1. Its games stay in the library.</source>
   <translation>プロフィール%1を削除しました。その対局はライブラリに残ります。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>You can give your rank later, under Profiles and rank.</source>
   <translation>段級位は後から「プロフィールと段級位」で入力できます。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>A rank is from 30 kyu to 9 dan.</source>
   <translation>段級位は30級から9段までです。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>You start as %1. Rated games will correct that.</source>
   <translation>%1から始めます。レーティング対局で修正されていきます。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>F6 starts a short course that teaches the rules.</source>
   <translation>F6でルールを学ぶ短いコースが始まります。</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <source>The folder's games are added to the library, and reviewed in the background.</source>
   <translation>フォルダーの対局をライブラリに追加し、バックグラウンドで検討します。</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <location filename="../core/document/game_review.c" />
   <source>No review is running.</source>
   <translation>実行中の検討はありません。</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <source>The folder's review was stopped. Its finished reviews are kept.</source>
   <translation>フォルダーの検討を中止しました。終わった検討は残ります。</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <source>%1 offers no analysis.</source>
   <translation>%1には解析機能がありません。</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <location filename="../core/document/game_info.c" />
   <source>There is no setting "%1".</source>
   <translation>「%1」という設定はありません。</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <location filename="../core/host/engine.c" />
   <source>%1 has no option "%2".</source>
   <translation>%1にオプション「%2」はありません。</translation>
  </message>
  <message>
   <location filename="../core/app/speaking.c" />
   <source>Sounds cannot be played. %1</source>
   <translation>効果音を再生できません。%1</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last game cannot be opened, and is left as it is. %1</source>
   <translation>前回の対局は開けないため、そのままにしてあります。%1</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last lesson cannot be opened.</source>
   <translation>前回のレッスンを開けません。</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Some of your games are open in another window.</source>
   <translation>一部の対局は別のウィンドウで開いています。</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last game is open in another window, so this is a new one.</source>
   <translation>前回の対局は別のウィンドウで開かれているため、新しい対局を始めます。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>%1, tab %2 of %3.</source>
   <translation>%1、タブ %2/%3。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Too many tabs are open. Save one to a file, and close it.</source>
   <translation>タブが多すぎます。どれかをファイルに保存して閉じてください。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Closed %1 to make room. It stays in the library.</source>
   <translation>場所を空けるため%1を閉じました。ライブラリには残ります。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Closed %1.</source>
   <translation>%1を閉じました。</translation>
  </message>
  <message>
   <location filename="../core/app/voice.c" />
   <source>The system's speech cannot be used. %1</source>
   <translation>システムの音声を使えません。%1</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <location filename="../core/teach/classroom/class_words.c" />
   <source>pass</source>
   <translation>パス</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>resign</source>
   <translation>投了</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 likely dead</source>
   <translation>%1 おそらく死に</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 dead</source>
   <translation>%1 死に</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <location filename="../core/describe/fight.c" />
   <location filename="../core/document/point_names.c" />
   <location filename="../core/library/explorer.c" />
   <source>empty</source>
   <translation>空点</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 to %2</source>
   <translation>%1から%2まで</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 plays %2, captures %3</source>
   <translation>%1が%2に打ち、%3子を取りました</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 plays %2</source>
   <translation>%1が%2に打ちました</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 %2, captures %3</source>
   <translation>%1 %2、%3子取り</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <location filename="../core/describe/fight.c" />
   <location filename="../core/describe/position.c" />
   <location filename="../core/document/history.c" />
   <location filename="../core/document/rematch.c" />
   <location filename="../core/review/words.c" />
   <location filename="../core/teach/classroom/class_words.c" />
   <location filename="../core/teach/hints.c" />
   <source>%1 %2</source>
   <translation>%1 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <location filename="../core/document/candidate_line.c" />
   <source>%1 passes</source>
   <translation>%1がパスしました</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1. %2 passes</source>
   <translation>%1. %2 パス</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1. %2 %3</source>
   <translation>%1. %2 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 against %2</source>
   <translation>%1 対 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>The whole board, from %2 to %3.</source>
   <translation>盤全体、%2から%3まで。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Stones %1, from %2 to %3.</source>
   <translation>%1の石、%2から%3まで。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 is a corner.</source>
   <translation>%1が盤の角です。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Column %1 is the edge.</source>
   <translation>%1列が盤端です。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Row %1 is the edge.</source>
   <translation>%1行が盤端です。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 and %2 %3</source>
   <translation>%1と%2 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 to %2 %3</source>
   <translation>%1から%2まで %3</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <location filename="../core/describe/position.c" />
   <source>Row %1: %2.</source>
   <translation>%1行：%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%2 more stones lie elsewhere.</source>
   <translation>ほかの場所に石があと%2個あります。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Elsewhere: %1.</source>
   <translation>ほかの場所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>The rest is empty.</source>
   <translation>ほかに石はありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>your stone %2</source>
   <translation>%2のあなたの石</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>your %1 stones %2</source>
   <translation>%2のあなたの石%1子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>the %3 stone %2</source>
   <translation>%2の%3石</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>the %1 %3 stones %2</source>
   <translation>%2の%3石%1子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/teach/hints.c" />
   <source>alive</source>
   <translation>生き</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably alive</source>
   <translation>おそらく生き</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>unsettled</source>
   <translation>未確定</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably unsettled</source>
   <translation>おそらく未確定</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>dead</source>
   <translation>死に石</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably dead</source>
   <translation>おそらく死に</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>marked dead</source>
   <translation>死に石の印あり</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>%1, %2, %3 {stone|stones} at %4</source>
   <translation>%1、%2、%4の%3子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>only one eye so far</source>
   <translation>まだ一眼のみ</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>no sure eye so far</source>
   <translation>まだ確かな眼なし</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>surrounded</source>
   <translation>囲まれている</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>%1 in atari</source>
   <translation>%1子がアタリ</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses %2 points.</source>
   <translation>%2点を囲んでいます。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses %1.</source>
   <translation>%1を囲んでいます。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses nothing.</source>
   <translation>囲んでいる点はありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Inside, %1 holds %2.</source>
   <translation>その中の%2に%1の石があります。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It has two eyes, and can never be captured.</source>
   <translation>二眼があり、決して取られません。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like room for two eyes.</source>
   <translation>二眼を作る広さがありそうです。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like two eyes only if it moves first.</source>
   <translation>先に打てば二眼になりそうです。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like one eye.</source>
   <translation>一眼のようです。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like one eye only if it moves first.</source>
   <translation>先に打てば一眼になりそうです。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like a false eye.</source>
   <translation>欠け眼のようです。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It cannot get out of atari.</source>
   <translation>アタリから逃げられません。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It has %1 {liberty|liberties}.</source>
   <translation>呼吸点は%1個です。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Its %2 chains have %1 {liberty|liberties} in all, and the weakest has %3.</source>
   <translation>%2個の連に呼吸点が合わせて%1個あり、最も弱い連は%3個です。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead: they have no eye.</source>
   <translation>%2の%3石%1子は眼がなく、死に石と数えます。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead: they have no eye.</source>
   <translation>%2のあなたの石%1子は眼がなく、死に石と数えます。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead: they have room for only one eye.</source>
   <translation>%2の%3石%1子は一眼しか作れず、死に石と数えます。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead: they have room for only one eye.</source>
   <translation>%2のあなたの石%1子は一眼しか作れず、死に石と数えます。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead, though they may have room for two eyes.</source>
   <translation>%2の%3石%1子は死に石と数えますが、二眼を作る広さがあるかもしれません。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead, though they may have room for two eyes.</source>
   <translation>%2のあなたの石%1子は死に石と数えますが、二眼を作る広さがあるかもしれません。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>circle</source>
   <translation>丸</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>square</source>
   <translation>四角</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>triangle</source>
   <translation>三角</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>cross</source>
   <translation>バツ</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>label %1</source>
   <translation>ラベル%1</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>arrow to %1</source>
   <translation>%1への矢印</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>arrow from %1</source>
   <translation>%1からの矢印</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>line to %1</source>
   <translation>%1への線</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>dimmed</source>
   <translation>薄く表示</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Arrow from %1 to %2.</source>
   <translation>%1から%2への矢印。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Line from %1 to %2.</source>
   <translation>%1から%2への線。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <location filename="../core/document/typed_points.c" />
   <source>%1: %2.</source>
   <translation>%1：%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Dimmed: %1.</source>
   <translation>薄く表示：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Only %1 to %2 is shown.</source>
   <translation>%1から%2までを表示しています。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It captures %1 %3 {stone|stones}.</source>
   <translation>%3%1子を取ります。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It gets %1 {stone|stones} at %2 out of atari.</source>
   <translation>%2の%1子をアタリから助けます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts two %3 groups in atari at once.</source>
   <translation>%3の2つのグループを同時にアタリにします。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts %1 %3 {stone|stones} at %2 in atari, with no escape.</source>
   <translation>%2の%3%1子をアタリにします。逃げ道はありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts %1 %3 {stone|stones} at %2 in atari.</source>
   <translation>%2の%3%1子をアタリにします。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>After it, the group at %2 can never be captured.</source>
   <translation>この手で、%2のグループは決して取られなくなります。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It closes the border around %1 empty {point|points}.</source>
   <translation>境界を閉じて、空点%1個を囲います。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It cuts %3 stones apart.</source>
   <translation>%3石を切り離します。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It joins %1 groups into one.</source>
   <translation>%1個のグループを1つにつなぎます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It strengthens the group at %2, which then has %1 liberties.</source>
   <translation>%2のグループを強くします。呼吸点は%1個になります。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It leaves the %3 group at %2 with %1 liberties.</source>
   <translation>%2の%3のグループの呼吸点を%1個に減らします。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It builds out from your stone on %2.</source>
   <translation>%2の自分の石から勢力を広げます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes room from the %3 stone on %2.</source>
   <translation>%2の%3石が広がる余地を狭めます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes room from the %3 stone on %2, and stays near your own stones.</source>
   <translation>自分の石から離れずに、%2の%3石が広がる余地を狭めます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes an open corner, where territory needs the fewest stones.</source>
   <translation>空き隅を占めます。隅は最も少ない石で地を作れます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes open space, where there are no stones yet.</source>
   <translation>まだ石のない広い場所を占めます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It fills a neutral point, which neither side can surround.</source>
   <translation>どちらも囲えないダメを詰めます。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>%2 leaves %1 of your stones in atari.</source>
   <translation>%2に打つと、自分の%1子がアタリの状態になります。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>%2 fills your own eye, and a group needs two to live.</source>
   <translation>%2は自分の眼をつぶす手です。生きるには眼が2つ必要です。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Still open: %1.</source>
   <translation>まだ空いている所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Only %b stones: %1.</source>
   <translation>%b石だけの所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably more %B's: %1.</source>
   <translation>%Bが優勢らしい所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Only %w stones: %1.</source>
   <translation>%w石だけの所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably more %W's: %1.</source>
   <translation>%Wが優勢らしい所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Both colours: %1.</source>
   <translation>両方の石がある所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Shared or undecided: %1.</source>
   <translation>分け合っているか未定の所：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 %2 {stone|stones} %3 at %4</source>
   <translation>%3、%4の%2石%1子</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 other {stone|stones}</source>
   <translation>ほかに%1子</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 stray {stone|stones}</source>
   <translation>散らばった%1子</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Unsettled: %1.</source>
   <translation>未確定：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably in danger: %1.</source>
   <translation>危なそうな石：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>No group looks unsettled.</source>
   <translation>死活が未確定のグループはなさそうです。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably alive, but without two eyes so far: %1.</source>
   <translation>おそらく生きていますが、まだ二眼のない石：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <location filename="../core/describe/position.c" />
   <source>Dead: %1.</source>
   <translation>死に石：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably dead: %1.</source>
   <translation>おそらく死に：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Row %1 is empty.</source>
   <translation>%1行に石はありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Column %1: %2.</source>
   <translation>%1列：%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Column %1 is empty.</source>
   <translation>%1列に石はありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <location filename="../core/teach/hints.c" />
   <source>%1 is empty.</source>
   <translation>%1は空点です。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones}.</source>
   <translation>%2%1子。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones}: %3.</source>
   <translation>%2%1子：%3。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Likely dead.</source>
   <translation>おそらく死に石です。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Dead.</source>
   <translation>死に石です。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 {liberty|liberties}: %2.</source>
   <translation>呼吸点%1個：%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No liberty.</source>
   <translation>呼吸点はありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1: %2 %3 {stone|stones} with one liberty, in atari.</source>
   <translation>%1：%3%2子、呼吸点1個でアタリです。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1: %2 %3 {stone|stones} with %4 {liberty|liberties}.</source>
   <translation>%1：%3%2子、呼吸点%4個。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones} at %3 in atari, last liberty %4.</source>
   <translation>%3の%2%1子がアタリ、最後の呼吸点は%4。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No group is in atari.</source>
   <translation>アタリのグループはありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No %2 stones.</source>
   <translation>%2石はありません。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Likely dead: %1.</source>
   <translation>おそらく死に石：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 to move</source>
   <translation>%1の番</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>being scored</source>
   <translation>地の計算中</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>game over</source>
   <translation>終局</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 by %2 board with %3 %b {stone|stones} and %4 %w {stone|stones}, %5.</source>
   <translation>%1×%2の碁盤、%b%3子、%w%4子、%5。</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>takes the ko</source>
   <translation>コウ取り</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>double atari on %1 and %2</source>
   <translation>%1と%2の両アタリ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>atari on %3 {stone|stones} at %1</source>
   <translation>%1の%3子にアタリ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>cuts between %1 and %2</source>
   <translation>%1と%2の間の切り</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>wedges between %1 and %2</source>
   <translation>%1と%2の間へのワリコミ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pushes between %1 and %2</source>
   <translation>%1と%2の間への出</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>peeps between %1 and %2</source>
   <translation>%1と%2の間のノゾキ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>hane at %1</source>
   <translation>%1へのハネ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>blocks %1</source>
   <translation>%1へのオサエ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pushes against %1</source>
   <translation>%1への押し</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>attaches to %1</source>
   <translation>%1へのツケ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>shoulder hit on %1</source>
   <translation>%1への肩ツキ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>caps %1</source>
   <translation>%1へのボウシ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>approaches %1</source>
   <translation>%1へのカカリ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pincers %1</source>
   <translation>%1へのハサミ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>invades beside %1</source>
   <translation>%1のそばへの打ち込み</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>gets %3 {stone|stones} at %1 out of atari</source>
   <translation>%1の%3子がアタリを逃れる</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>connects %1 and %2</source>
   <translation>%1と%2のツギ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>extends from %1</source>
   <translation>%1からのノビ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>diagonal move from %1</source>
   <translation>%1からのコスミ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>one-point jump from %1</source>
   <translation>%1からの一間トビ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>knight's move from %1</source>
   <translation>%1からのケイマ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>two-point jump from %1</source>
   <translation>%1からの二間トビ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>large knight's move from %1</source>
   <translation>%1からの大ゲイマ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>extends along the side from %1</source>
   <translation>%1からのヒラキ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>encloses the corner with %1</source>
   <translation>%1からのシマリ</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>takes the empty corner</source>
   <translation>空き隅</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>near %1</source>
   <translation>%1の近く</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Borders are still open, such as at %1: resume to settle them.</source>
   <translation>%1など、境界がまだ開いています。対局を再開して決めてください。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>%1 %2 at %3</source>
   <translation>%3の%2%1子</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Marked dead: %1.</source>
   <translation>死に石の印：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>No stones look dead.</source>
   <translation>死に石はなさそうです。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Likely %1's: %2 {point|points}, stones included</source>
   <translation>%1の見込み：%2目（石を含む）</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Undecided: %1</source>
   <translation>未確定：%1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Komi for %W: %1</source>
   <translation>%Wのコミ：%1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>For %W, against the handicap: %1</source>
   <translation>置き石に対する%Wへの補償：%1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Less the stones placed, which do not count: %1 %b, %2 %w</source>
   <translation>打った石は数えないため差し引き：%b %1、%w %2</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>By this estimate the game is level.</source>
   <translation>この形勢判断では互角です。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>By this estimate %1 leads by about %2 {point|points}.</source>
   <translation>この形勢判断では、%1が約%2目リードしています。</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper left</source>
   <translation>左上</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper side</source>
   <translation>上辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper right</source>
   <translation>右上</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>left side</source>
   <translation>左辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>centre</source>
   <translation>中央</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>right side</source>
   <translation>右辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower left</source>
   <translation>左下</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower side</source>
   <translation>下辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower right</source>
   <translation>右下</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the upper left</source>
   <translation>左上</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the upper side</source>
   <translation>上辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the upper right</source>
   <translation>右上</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the left side</source>
   <translation>左辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the centre</source>
   <translation>中央</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the right side</source>
   <translation>右辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the lower left</source>
   <translation>左下</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the lower side</source>
   <translation>下辺</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the lower right</source>
   <translation>右下</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>only from %1 to %2</source>
   <translation>%1から%2までのみ</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <location filename="../core/document/marking.c" />
   <source>From %1. Now press the opposite corner.</source>
   <translation>%1から。次に反対側の角を押してください。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Analysing the moves from %1 to %2.</source>
   <translation>%1から%2までの手を解析します。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Analysing the whole board.</source>
   <translation>盤全体を解析します。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Press one corner of the area to analyse.</source>
   <translation>解析する範囲の角を一つ押してください。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>outside the area</source>
   <translation>範囲外</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay has stopped.</source>
   <translation>自動再生を止めました。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/guessing.c" />
   <location filename="../core/teach/solve_this.c" />
   <source>A lesson has its own answers.</source>
   <translation>レッスンには決まった答えがあります。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <location filename="../core/document/guessing.c" />
   <source>This is the end of the line.</source>
   <translation>この手順はここまでです。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay from the start. Escape stops it.</source>
   <translation>最初から自動再生します。Escapeで止まります。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay. Escape stops it.</source>
   <translation>自動再生します。Escapeで止まります。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/snapshot.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>Start</source>
   <translation>開始局面</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>Stones set up</source>
   <translation>石の配置</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>No move</source>
   <translation>着手なし</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <source>captures %1</source>
   <translation>%1子取り</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>variation %1 of %2</source>
   <translation>変化%2個中%1番目</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>has a comment</source>
   <translation>コメントあり</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <location filename="../core/document/editing.c" />
   <location filename="../core/library/explorer.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>This is the start.</source>
   <translation>開始局面です。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/variation_order.c" />
   <source>There is no next variation.</source>
   <translation>次の変化はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/variation_order.c" />
   <source>There is no previous variation.</source>
   <translation>前の変化はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>This is the game's own position.</source>
   <translation>これが対局の現在の局面です。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/editing.c" />
   <source>This is the main line already.</source>
   <translation>これはすでに本譜です。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/choices.c" />
   <location filename="../core/document/cursor.c" />
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/marking.c" />
   <location filename="../core/document/questions.c" />
   <location filename="../core/library/explorer.c" />
   <location filename="../core/teach/editor/line_marks.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <location filename="../core/teach/present/annotations.c" />
   <source>This version of Tengen cannot do that.</source>
   <translation>このバージョンのTengenではできません。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/editing.c" />
   <source>The record has no such move.</source>
   <translation>棋譜にその手はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The expected line: %1.</source>
   <translation>予想手順：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>the line</source>
   <translation>手順の追加</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>Added a variation of %1 {move|moves}.</source>
   <translation>%1手の変化を追加しました。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The record has that line already.</source>
   <translation>その手順はすでに棋譜にあります。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The line is hidden.</source>
   <translation>予想手順を隠しました。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>%1 %2 of the line</source>
   <translation>予想手順の%1%2</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>captured in the line</source>
   <translation>予想手順で取られる</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>best move</source>
   <translation>最善手</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>choice %1</source>
   <translation>第%1候補</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/review/words.c" />
   <source>loses %1 {point|points}</source>
   <translation>%1目の損</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>loses nothing</source>
   <translation>損なし</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1%%</source>
   <translation>%1%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>Pass</source>
   <translation>パス</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>played next</source>
   <translation>実戦の次の手</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1 ahead by %3, %2%%</source>
   <translation>%1が%3目リード、%2%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>Even, %1 %2%%</source>
   <translation>互角、%1 %2%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1 {visit|visits}</source>
   <translation>探索%1回</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>The best moves for %1:</source>
   <translation>%1の候補手：</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>likely dead</source>
   <translation>死に石の見込み</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>likely %1's</source>
   <translation>%1地の見込み</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/game_review.c" />
   <location filename="../core/teach/teacher.c" />
   <source>No installed opponent can analyse this game.</source>
   <translation>この対局を解析できる対戦相手はインストールされていません。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/play_mode.c" />
   <source>Place the handicap stones first.</source>
   <translation>先に置き石を置いてください。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The best moves could not be found. %1</source>
   <translation>候補手を見つけられませんでした。%1</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The analysis is off.</source>
   <translation>解析はオフです。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>Waiting for the first figures.</source>
   <translation>最初の結果を待っています。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The analysis is on.</source>
   <translation>解析をオンにしました。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A board has from %1 to %2 lines.</source>
   <translation>碁盤は%1路から%2路までです。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>On this board a handicap is from 2 to %1 stones.</source>
   <translation>この碁盤では、置き石は2子から%1子までです。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>This board is too small for that handicap.</source>
   <translation>その数の置き石には碁盤が小さすぎます。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>The clock needs a main time, of %1 hours at most.</source>
   <translation>時計には持ち時間が必要です（最長%1時間）。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>The time for each move is from 1 to %1 seconds.</source>
   <translation>1手の時間は1秒から%1秒までです。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>Byo-yomi has from 1 to %1 periods.</source>
   <translation>秒読みの回数は1回から%1回までです。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/services/messages.c" />
   <source>The text is not valid UTF-8.</source>
   <translation>テキストが正しいUTF-8ではありません。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/game/game.c" />
   <source>The rules "%1" are for boards from %2 to %3 lines.</source>
   <translation>ルール「%1」は、%2路から%3路までの碁盤用です。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/document/continuing.c" />
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/mistake_list.c" />
   <source>Choose %B or %W.</source>
   <translation>%Bか%Wを選んでください。</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {second|seconds}, and %3 {period|periods} with this one.</source>
   <translation>%1は残り%2秒、秒読みは今回を含めて%3回です。</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {second|seconds}.</source>
   <translation>%1は残り%2秒です。</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {minute|minutes} %3 {second|seconds}.</source>
   <translation>%1は残り%2分%3秒です。</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>Opened %1: %2 by %3, %4 {move|moves}.</source>
   <translation>%1を開きました。%2×%3、%4手。</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>Game %1 of %2.</source>
   <translation>全%2局中%1局目。</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>The record has no such game.</source>
   <translation>棋譜にその対局はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/command.c" />
   <source>There is no board, as a plugin is missing.</source>
   <translation>プラグインが足りないため、碁盤がありません。</translation>
  </message>
  <message>
   <location filename="../core/document/command.c" />
   <location filename="../core/library/explorer.c" />
   <source>That is not a point of the board.</source>
   <translation>その点は盤上にありません。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <location filename="../core/document/status.c" />
   <location filename="../core/document/study_mode.c" />
   <location filename="../core/teach/editor/editor.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <source>The game is over.</source>
   <translation>対局は終了しています。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>Playing on from here, in a new tab.</source>
   <translation>新しいタブで、ここから打ち継ぎます。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>Playing on from here.</source>
   <translation>ここから打ち継ぎます。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>The opponent can be changed only during play.</source>
   <translation>対戦相手を変更できるのは対局中だけです。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>There is no other group.</source>
   <translation>ほかにグループはありません。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>There is no other stone.</source>
   <translation>ほかに石はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>No stone that way.</source>
   <translation>その方向に石はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>Edge</source>
   <translation>盤の端</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>End of the crop</source>
   <translation>部分図の端</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>%1 is outside the part of the board that is shown.</source>
   <translation>%1は表示範囲の外です。</translation>
  </message>
  <message>
   <location filename="../core/document/dead_stones.c" />
   <source>Dead stones could not be suggested, so mark them yourself. %1</source>
   <translation>死に石を判定できなかったため、ご自分で印を付けてください。%1</translation>
  </message>
  <message>
   <location filename="../core/document/dead_stones.c" />
   <location filename="../core/document/opponent.c" />
   <source>Its start was cancelled.</source>
   <translation>起動は取り消されました。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/teach/print/printout.c" />
   <source>The picture could not be drawn.</source>
   <translation>画像を描画できませんでした。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/host/formats.c" />
   <source>Cannot write %1: its name must end in one of %2.</source>
   <translation>%1を書き込めません。名前の末尾は%2のいずれかにしてください。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>%1: pass</source>
   <translation>%1：パス</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 at %2</source>
   <translation>%1（%2の位置）</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>Choose moves from 1 to %1, the earlier one first.</source>
   <translation>1手目から%1手目までの範囲で、前の手、後の手の順に指定してください。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/questions.c" />
   <source>No move has been played.</source>
   <translation>まだ1手も打たれていません。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>A diagram holds %1 moves at most.</source>
   <translation>1つの図に入るのは%1手までです。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>Moves %1 to %2</source>
   <translation>%1手目から%2手目まで</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>After move %1</source>
   <translation>%1手目の局面</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/text_board.c" />
   <source>X is %b, O is %w, and a dot is empty.</source>
   <translation>Xは%b、Oは%w、ドットは空点です。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>Review: %1</source>
   <translation>検討：%1</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>en</source>
   <translation>ja</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The graph of the game. The list of all moves has its figures.</source>
   <translation>対局のグラフ。数値は全手の一覧にあります。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>%B is ahead where the dark part rises above the dashed line.</source>
   <translation>暗い部分が破線より上にある所では%Bがリードしています。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The board as text</source>
   <translation>文字による盤面</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The move and its answer</source>
   <translation>実戦の手とその応手</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>Better</source>
   <translation>より良い手</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>All moves</source>
   <translation>全手の一覧</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/marking.c" />
   <source>the mark</source>
   <translation>マーク</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the setup stone</source>
   <translation>配置した石</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Playing.</source>
   <translation>石を打ちます。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Adding variations.</source>
   <translation>変化を追加します。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Setting up %b stones.</source>
   <translation>%b石を配置します。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Setting up %w stones.</source>
   <translation>%w石を配置します。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with circles.</source>
   <translation>丸の印を付けます。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with squares.</source>
   <translation>四角の印を付けます。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with triangles.</source>
   <translation>三角の印を付けます。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with crosses.</source>
   <translation>バツの印を付けます。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Labelling with letters.</source>
   <translation>英字のラベルを付けます。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Labelling with numbers.</source>
   <translation>数字のラベルを付けます。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Drawing arrows. Press the tail, then the head.</source>
   <translation>矢印を描きます。始点、終点の順に押してください。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Drawing lines. Press both ends.</source>
   <translation>線を描きます。両端を押してください。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Dimming. Press two opposite corners.</source>
   <translation>薄く表示します。向かい合う2つの角を押してください。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Cropping. Press two opposite corners.</source>
   <translation>部分図にします。向かい合う2つの角を押してください。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the comment</source>
   <translation>コメント</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The lines already say who plays first. Delete them to change it.</source>
   <translation>どちらが先かは手順で決まっています。変えるには手順を削除してください。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the change of turn</source>
   <translation>手番の変更</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/status.c" />
   <source>%1 to move.</source>
   <translation>%1の番です。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>This move is part of the game itself. Undo takes moves back.</source>
   <translation>この手は実戦の手順の一部です。手を戻すには「待った」を使ってください。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the deletion</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The rest of the main line is deleted.</source>
   <translation>本譜の残りを削除しました。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The variation is deleted.</source>
   <translation>変化を削除しました。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the change of main line</source>
   <translation>本譜の変更</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>This is now the main line.</source>
   <translation>これが本譜になりました。</translation>
  </message>
  <message>
   <location filename="../core/document/entry.c" />
   <source>The library's copy of game %1 is damaged.</source>
   <translation>ライブラリにある対局%1は壊れています。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Looking at every move.</source>
   <translation>すべての手を調べています。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Checking the doubtful moves.</source>
   <translation>疑問手を確認しています。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Finding the reasons.</source>
   <translation>理由を調べています。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/game_review.c" />
   <source>The review was stopped.</source>
   <translation>検討を中止しました。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/review/words.c" />
   <location filename="../core/teach/teacher.c" />
   <source>%1 was better.</source>
   <translation>%1のほうがよい手でした。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/mistake_list.c" />
   <source>The review has no such move.</source>
   <translation>検討にその手はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%B's name</source>
   <translation>%Bの名前</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%B's rank</source>
   <translation>%Bの段級位</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%W's name</source>
   <translation>%Wの名前</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%W's rank</source>
   <translation>%Wの段級位</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Title</source>
   <translation>タイトル</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Round</source>
   <translation>回戦</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Year, month and day, as in 2024-03-09.</source>
   <translation>2024-03-09のように、年、月、日の順に入力します。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Place</source>
   <translation>場所</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>As in B+2.5, W+R for a resignation, or 0 for a draw.</source>
   <translation>例：B+2.5、中押し勝ちならW+R、引き分けなら0。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Source</source>
   <translation>出典</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Comments by</source>
   <translation>解説者</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Copyright</source>
   <translation>著作権</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>About this game</source>
   <translation>この対局について</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>This result was reached in play, and cannot be edited.</source>
   <translation>この結果は対局で決まったもので、編集できません。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>the change of game information</source>
   <translation>対局情報の変更</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is not ready yet.</source>
   <translation>検討はまだ終わっていません。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Review the game first.</source>
   <translation>先に対局を検討してください。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>%1 cannot analyse this game.</source>
   <translation>%1はこの対局を解析できません。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Reviewing %1 {move|moves} more deeply.</source>
   <translation>%1手をさらに深く検討しています。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Reviewing %1 {move|moves}.</source>
   <translation>%1手を検討しています。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is as deep as it can be. Another engine may see more.</source>
   <translation>検討はこれ以上深くできません。別のエンジンならさらに読めるかもしれません。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is ready.</source>
   <translation>検討が終わりました。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review of %1 is ready.</source>
   <translation>%1の検討が終わりました。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review failed. %1</source>
   <translation>検討に失敗しました。%1</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <location filename="../core/services/opponent_test.c" />
   <source>%1 is starting, which can take minutes.</source>
   <translation>%1を起動しています。数分かかることがあります。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review was stopped, as the game has changed.</source>
   <translation>対局が変わったため、検討を中止しました。</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>%1 is empty, and inside this group.</source>
   <translation>%1は空点で、次のグループの中にあります。</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>%1 is empty, and no group encloses it.</source>
   <translation>%1は空点で、どのグループにも囲まれていません。</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>No engine gave an estimate, so this is by shape alone.</source>
   <translation>エンジンの推定がないため、形だけによる判断です。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Found %1 of %2 {move|moves}.</source>
   <translation>%2手中%1手が的中しました。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Points lost: %1, or %2 a move.</source>
   <translation>損は%1目、一手あたり%2目です。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guessing is over.</source>
   <translation>次の一手当てを終えました。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Not the game's move, and it could not be scored.</source>
   <translation>実戦の手ではありません。評価はできませんでした。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess is about as good as the game's move.</source>
   <translation>予想した手は実戦の手とほぼ同等です。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess loses about %1 {point|points}.</source>
   <translation>予想した手は約%1目の損です。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess looks better than the game's move, by %1 {point|points}.</source>
   <translation>予想した手は実戦の手より%1目良さそうです。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess is being scored.</source>
   <translation>予想した手を評価しています。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>Right.</source>
   <translation>正解です。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guess %1's next move.</source>
   <translation>%1の次の一手を当ててください。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>You are guessing moves. Escape ends that.</source>
   <translation>次の一手当ての途中です。Escapeで終わります。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <location filename="../core/document/play_mode.c" />
   <source>That is for a record under study, and this game is still being played.</source>
   <translation>それは研究中の棋譜のための操作です。この対局はまだ進行中です。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>This record has no moves to guess.</source>
   <translation>この棋譜には当てる手がありません。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guess move %1, which is %2's, by playing it. Escape ends the guessing.</source>
   <translation>%2の%1手目を、打って当ててください。Escapeで終わります。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/review/words.c" />
   <source>%1's pass</source>
   <translation>%1のパス</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/document/moves.c" />
   <source>the result</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>a handicap stone</source>
   <translation>置き石1つ</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>There is nothing to undo.</source>
   <translation>取り消せる手はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>There is nothing to redo.</source>
   <translation>取り消せる「待った」はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>Restored %1.</source>
   <translation>%1をやり直しました。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>Played again: %1.</source>
   <translation>もう一度打ちました：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/library/explorer.c" />
   <source>Took back %1.</source>
   <translation>%1を取り消しました。</translation>
  </message>
  <message>
   <location filename="../core/document/live_analysis.c" />
   <location filename="../core/document/opponent.c" />
   <source>%1 is starting, which can take minutes. Escape cancels.</source>
   <translation>%1を起動しています。数分かかることがあります。Escape で取り消せます。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>An arrow or a line needs two different points.</source>
   <translation>矢印や線には異なる2点が必要です。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>A position holds %1 arrows and lines at most.</source>
   <translation>1つの局面に描ける矢印と線は%1本までです。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The arrow is removed.</source>
   <translation>矢印を消しました。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The line is removed.</source>
   <translation>線を消しました。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>Dimmed from %1 to %2.</source>
   <translation>%1から%2までを薄くしました。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>No longer dimmed from %1 to %2.</source>
   <translation>%1から%2までを元の濃さに戻しました。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>A game in progress always shows the whole board.</source>
   <translation>対局中は常に盤全体を表示します。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>Choose corners in different rows and columns.</source>
   <translation>行も列も異なる2つの角を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>the crop</source>
   <translation>部分図</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The whole board is shown.</source>
   <translation>盤全体を表示しています。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>From %1. Now press the other end.</source>
   <translation>%1から。もう一方の端を押してください。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>the removal of the marks</source>
   <translation>マークの消去</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <location filename="../core/document/questions.c" />
   <source>Nothing is marked here.</source>
   <translation>この局面にマークはありません。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>This position is not cropped.</source>
   <translation>この局面は部分図ではありません。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The first point is dropped.</source>
   <translation>最初の点を取り消しました。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>first point</source>
   <translation>最初の点</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <location filename="../core/review/words.c" />
   <source>Found no clear mistake.</source>
   <translation>はっきりした悪手は見つかりませんでした。</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <source>Mistake %1 of %2. %3</source>
   <translation>悪手%2個中%1番目。%3</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <source>Choose a mistake first.</source>
   <translation>先に悪手を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>loses %1 by suicide</source>
   <translation>自殺手で%1子を失いました</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>Scoring.</source>
   <translation>地の計算。</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>Scoring: Enter on a stone marks its group dead or alive. Ctrl+Enter accepts the count, and Ctrl+R resumes play.</source>
   <translation>地の計算：石の上でEnterを押すと、その一団の死活が切り替わります。Ctrl+Enterで計算を確定し、Ctrl+Rで対局を再開します。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>%B has %1 handicap stones.</source>
   <translation>%Bの置き石は%1子です。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>%1 gets a komi of %2.</source>
   <translation>%1がコミ%2目をもらいます。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>Against %1.</source>
   <translation>相手は%1です。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>New game, %1 by %1.</source>
   <translation>新しい対局、%1路盤。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>New board, %1 by %1.</source>
   <translation>新しい碁盤、%1×%1。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>%1 gave no move. %2 Your game is intact: try again, or choose another opponent.</source>
   <translation>%1が手を返しませんでした。%2 対局はそのまま残っています。もう一度試すか、別の対戦相手を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>The game is not over, as %1 still sees something to play. It ends when both sides pass in a row.</source>
   <translation>%1がまだ打つ所があると見ているので、終局ではありません。双方が続けてパスすると終わります。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <location filename="../core/document/ranking.c" />
   <location filename="../core/kit/notes.c" />
   <location filename="../core/kit/report.h" />
   <location filename="../core/services/messages.c" />
   <location filename="../core/store/database.c" />
   <location filename="../core/teach/classroom/receiving.c" />
   <location filename="../core/teach/editor/editor.c" />
   <location filename="../core/teach/problem_set.c" />
   <source>There is not enough memory.</source>
   <translation>メモリが足りません。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>A safety check overruled the computer's first choice.</source>
   <translation>安全チェックにより、コンピューターの第一候補は退けられました。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>That was a quick move, as the computer's search failed. %1</source>
   <translation>コンピューターの探索に失敗したため、簡易的な手を打ちました。%1</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>There is nothing to try again.</source>
   <translation>再試行するものはありません。</translation>
  </message>
  <message>
   <location filename="../core/document/play_mode.c" />
   <source>Handicap stone on %1, %2 to go</source>
   <translation>%1に置き石、残り%2子</translation>
  </message>
  <message>
   <location filename="../core/document/play_mode.c" />
   <source>Last handicap stone on %1</source>
   <translation>%1に最後の置き石</translation>
  </message>
  <message>
   <location filename="../core/document/players.c" />
   <source>%1 has no level "%2".</source>
   <translation>%1にレベル「%2」はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/players.c" />
   <source>%1 cannot play on this board under these rules.</source>
   <translation>%1は、この碁盤とルールでは打てません。</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>move %1</source>
   <translation>%1手目</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>%1's point</source>
   <translation>%1の地</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>a next move</source>
   <translation>次の手</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>preview</source>
   <translation>仮置き</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>edge</source>
   <translation>盤の端</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>Above %1. Right %2. Below %3. Left %4.</source>
   <translation>上は%1。右は%2。下は%3。左は%4。</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview on %1</source>
   <translation>%1に仮置き</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview on %1. Press it again to play.</source>
   <translation>%1に仮置きしました。もう一度押すと打ちます。</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>"%1" is not a move. Type a point from %2 to %3, or "pass".</source>
   <translation>「%1」は手として読み取れません。%2から%3までの点か、「pass」を入力してください。</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview cancelled</source>
   <translation>仮置きを取り消しました</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>Move %1: %2</source>
   <translation>%1手目：%2</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>Nothing has been said yet.</source>
   <translation>メッセージはまだありません。</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>%B has captured %1, %W %2.</source>
   <translation>%Bが取った石は%1子、%Wが取った石は%2子です。</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>There is no time limit.</source>
   <translation>時間制限はありません。</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>There is no comment here.</source>
   <translation>ここにコメントはありません。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>This game was edited, so it does not count toward your rank or the ladder.</source>
   <translation>この対局は編集されたため、棋力にもラダーにも反映されません。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>step %1 of %2</source>
   <translation>全%2ステップ中%1番目</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Minus %1 {point|points}.</source>
   <translation>マイナス%1ポイント。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 {point|points}.</source>
   <translation>%1ポイント。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 more {win|wins} to reach step %2.</source>
   <translation>あと%1勝でステップ%2です。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 more {loss|losses} would mean step %2.</source>
   <translation>あと%1敗でステップ%2に下がります。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Tengen 0.1 called this step %1 dan. Ranks now come from rated games.</source>
   <translation>Tengen 0.1では、このステップを%1段と呼んでいました。現在、棋力はレーティング対局で決まります。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Tengen 0.1 called this step %1 kyu. Ranks now come from rated games.</source>
   <translation>Tengen 0.1では、このステップを%1級と呼んでいました。現在、棋力はレーティング対局で決まります。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>A win against a far weaker opponent earns no point on the ladder.</source>
   <translation>はるかに弱い相手に勝っても、ラダーのポイントは入りません。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You climb to step %1 of the ladder!</source>
   <translation>ラダーのステップ%1に上がりました！</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You go down to step %1 of the ladder.</source>
   <translation>ラダーのステップ%1に下がりました。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You are on step %1 of the ladder.</source>
   <translation>現在、ラダーのステップ%1です。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank is %1 for now, so an even game gives you a head start.</source>
   <translation>今の棋力は%1なので、互角の対局ではハンデがもらえます。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank goes up to %1.</source>
   <translation>棋力が上がりました：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank goes down to %1.</source>
   <translation>棋力が下がりました：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>The game was too short to be rated.</source>
   <translation>対局が短すぎるため、レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>This game was finished before, and only its first result counts.</source>
   <translation>この対局は一度終局しているため、最初の結果だけが反映されます。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Rated, unless you use undo or a hint.</source>
   <translation>待ったやヒントを使わなければレーティング対局です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as a move was taken back.</source>
   <translation>待ったをしたため、レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as a hint or the analysis was used.</source>
   <translation>ヒントか解析を使ったため、レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as the komi or the opponent was changed.</source>
   <translation>コミか相手を変えたため、レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>A teaching game, which is not rated.</source>
   <translation>指導碁です。レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as hints are switched on.</source>
   <translation>ヒントがオンのため、レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated on this board, or under these rules.</source>
   <translation>この碁盤またはルールでは、レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as this opponent has no rank.</source>
   <translation>この相手には段級位がないため、レーティングの対象外です。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>This game is no longer rated.</source>
   <translation>この対局はレーティングの対象外になりました。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>You</source>
   <translation>あなた</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>Wins: %1. Draws: %2.</source>
   <translation>勝ち数：%1。引き分け：%2。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>Wins: %1.</source>
   <translation>勝ち数：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>A rematch follows a game that you have finished.</source>
   <translation>再対局は、自分の対局が終わった後に行えます。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>The players have changed colours.</source>
   <translation>先後を交代しました。</translation>
  </message>
  <message>
   <location filename="../core/document/review_export.c" />
   <source>the review's notes</source>
   <translation>検討のメモ</translation>
  </message>
  <message>
   <location filename="../core/document/review_export.c" />
   <source>The mistakes are in the record now, as comments and variations.</source>
   <translation>悪手を、コメントと変化として棋譜に残しました。</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The score could not be estimated. %1</source>
   <translation>形勢判断ができませんでした。%1</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The analysis engine gives no score. Settings can choose another.</source>
   <translation>解析エンジンは目数を返しません。設定で別のエンジンを選べます。</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>No installed opponent can estimate the score of this game.</source>
   <translation>この対局の形勢判断ができる対戦相手はインストールされていません。</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The estimate is hidden.</source>
   <translation>形勢判断を非表示にしました。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Estimate</source>
   <translation>形勢判断</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Goal</source>
   <translation>目標</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The first capture wins.</source>
   <translation>先に石を取ったほうが勝ちです。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>The count</source>
   <translation>計算結果</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Preview, with every stone alive</source>
   <translation>すべての石を生きとした仮の計算</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 is empty. Press a stone to mark it.</source>
   <translation>%1は空点です。石を押して印を付けてください。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 %2 {stone is|stones are} dead.</source>
   <translation>%2%1子は死に石です。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 %2 {stone is|stones are} alive.</source>
   <translation>%2%1子は生きています。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>That is for scoring, which follows two passes in a row.</source>
   <translation>それは、パスが2回続いた後の地の計算で使います。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>One moment: the dead stones are still being looked for.</source>
   <translation>少しお待ちください。死に石を探しています。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Play resumes. %1 to move.</source>
   <translation>対局を再開します。%1の番です。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Komi is from %1 to %2, in half points. Below 0 it goes to %B.</source>
   <translation>コミは%1から%2まで、半目単位です。0より小さいと%Bがもらいます。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The game is over, so its komi is fixed.</source>
   <translation>対局が終了しているため、コミは変更できません。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>the change of komi</source>
   <translation>コミの変更</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>This game was played here, so its rules are fixed.</source>
   <translation>ここで打たれた対局なので、ルールは変えられません。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>the change of rules</source>
   <translation>ルールの変更</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The rules are changed.</source>
   <translation>ルールを変更しました。</translation>
  </message>
  <message>
   <location filename="../core/document/snapshot.c" />
   <source>Prisoners %1, komi %2</source>
   <translation>アゲハマ%1、コミ%2</translation>
  </message>
  <message>
   <location filename="../core/document/snapshot.c" />
   <source>Prisoners %1</source>
   <translation>アゲハマ%1</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 is thinking.</source>
   <translation>%1が考えています。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1's engine is starting. Escape cancels.</source>
   <translation>%1のエンジンを起動しています。Escape で取り消せます。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 gave no move.</source>
   <translation>%1が手を返しませんでした。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 waits: take your move back, or play on.</source>
   <translation>%1が待っています。打ち直すか、そのまま続けてください。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Your move, as %1.</source>
   <translation>あなた（%1）の番です。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 places %2 handicap {stone|stones}.</source>
   <translation>%1が置き石を%2子置きます。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 passed.</source>
   <translation>%1がパスしました。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Looking at move %1. %2 is next.</source>
   <translation>%1手目を表示中。次は%2の番です。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Looking at the start. %2 is next.</source>
   <translation>開始局面を表示中。次は%2の番です。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Scoring: looking for dead stones.</source>
   <translation>地の計算：死に石を探しています。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Scoring: mark the dead stones, then accept the count.</source>
   <translation>地の計算：死に石に印を付け、計算を確定してください。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Untitled</source>
   <translation>無題</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>You are looking at another position. Go back to the game, or continue from here.</source>
   <translation>別の局面を表示しています。対局に戻るか、ここから打ち継いでください。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Both have passed. Accept the count, or resume play.</source>
   <translation>両者がパスしました。計算を確定するか、対局を再開してください。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>It is %1's turn. Ask the computer to try again.</source>
   <translation>%1の番です。コンピューターにもう一度考えさせてください。</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <location filename="../core/teach/editor/editor.c" />
   <source>the move</source>
   <translation>着手</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>as a variation</source>
   <translation>変化として</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>Move %1 of a variation. %2 is next.</source>
   <translation>変化の%1手目。次は%2です。</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>This record is being studied. Continue from here to play a game.</source>
   <translation>この棋譜は研究中です。対局するには、ここから打ち継いでください。</translation>
  </message>
  <message>
   <location filename="../core/document/text_board.c" />
   <source>The last move is in brackets.</source>
   <translation>最後の手はかっこで囲んであります。</translation>
  </message>
  <message>
   <location filename="../core/document/text_board.c" />
   <source>A small x or o is a dead stone.</source>
   <translation>小文字のxとoは死に石です。</translation>
  </message>
  <message>
   <location filename="../core/document/typed_points.c" />
   <source>"%1" names no point. They run from %2 to %3.</source>
   <translation>「%1」という点はありません。点は%2から%3までです。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>There is no variation here.</source>
   <translation>ここには変化がありません。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The main line stays first. To change it, make a variation the main line.</source>
   <translation>本譜は先頭のままです。変えるには変化を本譜にしてください。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the change of order</source>
   <translation>順序の変更</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>Now variation %1 of %2.</source>
   <translation>変化%2個中の%1番目になりました。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>the name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The variation is called %1.</source>
   <translation>変化の名前は%1です。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The variation has no name.</source>
   <translation>変化に名前はありません。</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The board size "%1" is not one from 1 to %2.</source>
   <translation>碁盤の大きさ「%1」は、1から%2の範囲にありません。</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The komi "%1" is not a number, so none is counted.</source>
   <translation>コミ「%1」は数値ではないため、コミなしで計算します。</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The handicap "%1" is not a number of stones.</source>
   <translation>置き石「%1」は、石の数として読み取れません。</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <source>below %1 kyu</source>
   <translation>%1級未満</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 kyu</source>
   <translation>%1級</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 dan</source>
   <translation>%1段</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <source>%1, give or take %2</source>
   <translation>%1（誤差±%2）</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>The format plugin gave a node or a text that is not valid.</source>
   <translation>ファイル形式のプラグインが、不正なノードまたはテキストを返しました。</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>Reading it was cancelled.</source>
   <translation>読み込みは取り消されました。</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>It has more than the limit of %1 million nodes.</source>
   <translation>ノード数が上限（%1×100万個）を超えています。</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <location filename="../plugins/format-sgf/read.c" />
   <source>It holds no game of Go.</source>
   <translation>囲碁の棋譜が含まれていません。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) is on a point that is taken. It is shown as recorded.</source>
   <translation>%1手目（%2 %3）は、すでに石のある点への着手です。棋譜のとおりに表示します。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) is suicide. It is shown as recorded.</source>
   <translation>%1手目（%2 %3）は自殺手です。棋譜のとおりに表示します。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) repeats an earlier position. It is shown as recorded.</source>
   <translation>%1手目（%2 %3）は、以前と同じ局面に戻る手です。棋譜のとおりに表示します。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) breaks the rules. It is shown as recorded.</source>
   <translation>%1手目（%2 %3）はルール違反です。棋譜のとおりに表示します。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <location filename="../core/library/explorer.c" />
   <source>%1 is taken.</source>
   <translation>%1にはすでに石があります。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is suicide: it captures nothing and would have no liberty.</source>
   <translation>%1は自殺手です。何も取れず、呼吸点がなくなります。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 retakes a ko at once. Play elsewhere first.</source>
   <translation>%1のコウは、すぐには取り返せません。先にほかの場所に打ってください。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is refused by superko: it repeats the position after move %2.</source>
   <translation>%1はスーパーコウのため打てません。%2手目と同じ局面に戻ります。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is refused by superko: it repeats the starting position.</source>
   <translation>%1はスーパーコウのため打てません。開始局面と同じになります。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>The rules do not allow %1.</source>
   <translation>%1はルール上打てません。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by resignation.</source>
   <translation>相手の投了により、%1の中押し勝ちです。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins on time.</source>
   <translation>%1の時間切れ勝ちです。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by forfeit.</source>
   <translation>%1の反則勝ちまたは不戦勝です。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins.</source>
   <translation>%1の勝ちです。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>Draw.</source>
   <translation>引き分けです。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Result: %1</source>
   <translation>結果：%1</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by %2 {point|points} (%3).</source>
   <translation>%1の%2目勝ちです（%3）。</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>The totals are level, and these rules give the tie to %1</source>
   <translation>合計は同じで、このルールでは%1の勝ちです</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Dame that the record leaves open, filled in turn: %1</source>
   <translation>棋譜に残ったダメを交互に詰めた数: %1</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Connections that were still needed: %1</source>
   <translation>まだ必要だった手入れ: %1</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Nothing can be counted without the scorer plugin.</source>
   <translation>計算用のプラグインがないため、計算できません。</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>%1 placed %2 {stone|stones}, and %3 {was|were} captured</source>
   <translation>%1が打った石は%2子、取られた石は%3子</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>The count is level: a draw.</source>
   <translation>計算は同数で、持碁（引き分け）です。</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>%1 leads by %2 {point|points} (%3).</source>
   <translation>%1が%2目リードしています（%3）。</translation>
  </message>
  <message>
   <location filename="../core/host/engine.c" />
   <source>It did not answer within %1 {second|seconds}.</source>
   <translation>%1秒以内に応答がありませんでした。</translation>
  </message>
  <message>
   <location filename="../core/host/errand.c" />
   <source>It hung, and was stopped after %1 {second|seconds}.</source>
   <translation>応答しなくなったため、%1秒後に停止しました。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>Its answer holds no move.</source>
   <translation>応答に手が含まれていません。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which is no point of the board.</source>
   <translation>応答の%1は、盤上の点ではありません。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which the rules do not allow.</source>
   <translation>応答の%1は、ルール上打てません。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <location filename="../core/host/reply.c" />
   <location filename="../core/host/worker_evaluate.c" />
   <source>Its analysis holds a figure out of range.</source>
   <translation>解析結果に範囲外の値があります。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which is outside the given area.</source>
   <translation>指定の範囲外の%1と答えました。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is larger than the limit of %1 MB.</source>
   <translation>上限の%1 MBを超えています。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>It is empty, so it holds no game of Go.</source>
   <translation>中身が空で、囲碁の棋譜が含まれていません。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>It holds no game of Go in any format that Tengen reads.</source>
   <translation>Tengenが読める形式の囲碁の棋譜が含まれていません。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <location filename="../core/library/import.c" />
   <location filename="../core/teach/classroom/receiving.c" />
   <source>Cannot open %1. %2</source>
   <translation>%1を開けません。%2</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>Cannot write %1: it would be over the limit of %2 MB, and never open.</source>
   <translation>%1を書き込めません。上限の%2 MBを超え、開けないファイルになります。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>The plugin %1 cannot write.</source>
   <translation>プラグイン%1は書き込みに対応していません。</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <source>It crashed (signal %1: %2).</source>
   <translation>クラッシュしました（シグナル%1：%2）。</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <source>It ended its own process (status %1).</source>
   <translation>自らプロセスを終了しました（ステータス%1）。</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <location filename="../core/host/reply.c" />
   <source>Its process sent something that cannot be read.</source>
   <translation>プロセスから、読み取れないデータが送られてきました。</translation>
  </message>
  <message>
   <location filename="../core/host/loaded_plugin.c" />
   <source>It is not a Tengen plugin: it does not export %1.</source>
   <translation>Tengenのプラグインではありません。%1をエクスポートしていません。</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <location filename="../core/host/worker_tasks.c" />
   <source>%1 keeps no notebook.</source>
   <translation>%1にノートはありません。</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <location filename="../core/services/storage.c" />
   <source>The system names no folder for this user's data.</source>
   <translation>このユーザーのデータ用フォルダーが、システムで指定されていません。</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <source>%1 failed. %2</source>
   <translation>%1でエラーが発生しました。%2</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is one of: %3.</source>
   <translation>%1に「%2」は指定できません。次のいずれかにしてください：%3。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>An address must start with http:// or https://.</source>
   <translation>アドレスは http:// か https:// で始めてください。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>An address is saved as it is, so it may hold no user, password or query.</source>
   <translation>アドレスはそのまま保存されるため、ユーザー名、パスワード、クエリは含められません。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is a whole number from %3 to %4.</source>
   <translation>%1に「%2」は指定できません。%3から%4までの整数にしてください。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is a colour such as #ff8800.</source>
   <translation>%1に「%2」は指定できません。#ff8800のような色にしてください。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>The value for %1 is not valid UTF-8.</source>
   <translation>%1の値が正しいUTF-8ではありません。</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <location filename="../core/services/plugin_manager.c" />
   <source>Another plugin with this id is used instead: %1</source>
   <translation>同じidの別のプラグインが代わりに使われています：%1</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <source>It is switched off.</source>
   <translation>無効になっています。</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <location filename="../core/services/plugin_manager.c" />
   <source>The plugin %1 did not load. %2</source>
   <translation>プラグイン%1を読み込めませんでした。%2</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <source>The plugin %1 is missing from %2.</source>
   <translation>プラグイン%1が%2にありません。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its format.</source>
   <translation>棋譜にルールの記載がありません。「%1」は形式からの推測です。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its komi of %2.</source>
   <translation>棋譜にルールの記載がありません。「%1」はコミ%2からの推測です。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its server, %2.</source>
   <translation>棋譜にルールの記載がありません。「%1」はサーバー%2からの推測です。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its date.</source>
   <translation>棋譜にルールの記載がありません。「%1」は日付からの推測です。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules, so "%1" is a guess.</source>
   <translation>棋譜にルールの記載がないため、「%1」は推測です。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>No rules called "%1" are installed, so "%2" are used.</source>
   <translation>ルール「%1」はインストールされていないため、「%2」を使います。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The rules or the scorer of "%1" are not installed. "%2" is a guess at the nearest, and its count may differ.</source>
   <translation>「%1」のルールか計算法がインストールされていません。「%2」は最も近いものの推測で、計算が異なることがあります。</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>It resigned, although that is switched off.</source>
   <translation>投了しない設定なのに、投了しました。</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>Its estimate holds a figure out of range, at %1.</source>
   <translation>形勢判断の%1の値が範囲外です。</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>The opponent's memo was dropped: it is too long, or not UTF-8.</source>
   <translation>対戦相手のメモは、長すぎるかUTF-8ではないため、破棄しました。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 is missing or empty.</source>
   <translation>%1がないか、空です。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1.size is %2; set it to sizeof(%1).</source>
   <translation>%1.sizeが%2です。sizeof(%1)に設定してください。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 is not valid UTF-8, or is over %2 bytes long.</source>
   <translation>%1が正しいUTF-8ではないか、%2バイトを超えています。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 has over %2 items. Does it end with NULL?</source>
   <translation>%1の項目が%2個を超えています。末尾はNULLになっていますか？</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its min_size of %1 and max_size of %2 allow no board.</source>
   <translation>min_sizeが%1、max_sizeが%2では、使える碁盤がありません。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its entry function returned nothing.</source>
   <translation>エントリー関数が何も返しませんでした。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It needs a newer Tengen: it has plugin revision %1, and this one has %2.</source>
   <translation>より新しいTengenが必要です。プラグインのリビジョンは%1ですが、このTengenは%2です。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It gives plugin revision %1, which does not exist; this Tengen has %2.</source>
   <translation>プラグインのリビジョン%1は存在しません。このTengenは%2です。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its id must be made of a-z, 0-9 and hyphens.</source>
   <translation>idに使えるのは、a-z、0-9、ハイフンだけです。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its option %1 does not accept its own default.</source>
   <translation>オプション%1が、自身の既定値を受け付けません。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>The kyu of its level %1 is not between %2 and %3.</source>
   <translation>レベル%1のkyuが%2から%3の範囲にありません。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It offers no rules, scorer, format or opponent that this Tengen knows.</source>
   <translation>このTengenが認識できるルール、計算方法、ファイル形式、対戦相手のいずれも提供していません。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its interface_table must give NULL for an id it does not know.</source>
   <translation>interface_tableは、未知のidに対してNULLを返す必要があります。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It offers an interface that only an opponent can.</source>
   <translation>対戦相手だけが提供できるインターフェースを提供しています。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_evaluate.c" />
   <source>It published an evaluation with a wrong %1.</source>
   <translation>%1が正しくない評価を出しました。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_evaluate.c" />
   <source>It published no evaluation.</source>
   <translation>評価を出しませんでした。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_human_policy.c" />
   <source>Its human policy must add up to 1, and be 0 on each point that is not legal.</source>
   <translation>人間の着手確率は合計が1で、打てない点では0でなければなりません。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_tasks.c" />
   <source>It is not an opponent.</source>
   <translation>対戦相手のプラグインではありません。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_tasks.c" />
   <source>It cannot do what was asked: %1.</source>
   <translation>要求された処理を実行できません：%1。</translation>
  </message>
  <message>
   <location filename="../core/kit/notes.c" />
   <source>No cause was given.</source>
   <translation>原因は示されていません。</translation>
  </message>
  <message>
   <location filename="../core/kit/notes.c" />
   <source>%1 more {warning is|warnings are} not shown.</source>
   <translation>ほか%1件の警告は省略します。</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Black</source>
   <translation>黒</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>White</source>
   <translation>白</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>black</source>
   <translation>黒</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>white</source>
   <translation>白</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Line %1, column %2: %3</source>
   <translation>%1行目、%2桁目：%3</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Line %1: %3</source>
   <translation>%1行目：%3</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>Took back the pass.</source>
   <translation>パスを戻しました。</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>From %1 to %2.</source>
   <translation>%1から%2まで。</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>Searching.</source>
   <translation>検索しています。</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>outside the region</source>
   <translation>範囲外</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>%1's next move in %2 {game|games}</source>
   <translation>%2局で%1の次の手</translation>
  </message>
  <message>
   <location filename="../core/library/export.c" />
   <source>The library has no game %1.</source>
   <translation>ライブラリに対局%1はありません。</translation>
  </message>
  <message>
   <location filename="../core/library/export.c" />
   <source>These games are too many for one file.</source>
   <translation>対局が多すぎて、1つのファイルに収まりません。</translation>
  </message>
  <message>
   <location filename="../core/library/folder_reader.c" />
   <source>There is no folder %1.</source>
   <translation>フォルダー%1はありません。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>%1 against %2, %5, %3, %4 {move|moves}.</source>
   <translation>%1 対 %2、%5、%3、%4手。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>%1 against %2, %3, %4 {move|moves}.</source>
   <translation>%1 対 %2、%3、%4手。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>No result.</source>
   <translation>結果なし。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>Code %1.</source>
   <translation>コード%1。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>An import is already under way.</source>
   <translation>すでにインポート中です。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The rest are not listed.</source>
   <translation>残りは省略します。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Looking for files.</source>
   <translation>ファイルを探しています。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Read %1 of %2 {file|files}.</source>
   <translation>%2個中%1個のファイルを読み込みました。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The import was stopped.</source>
   <translation>インポートを中止しました。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The import has finished.</source>
   <translation>インポートが完了しました。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Added %1 {game|games}.</source>
   <translation>%1局を追加しました。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>%1 {was|were} in the library already.</source>
   <translation>%1局はすでにライブラリにありました。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>%1 could not be read.</source>
   <translation>%1件は読み込めませんでした。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Passed over %1 other {file|files}.</source>
   <translation>その他のファイル%1個はスキップしました。</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>Read %1 of %2 {game|games}.</source>
   <translation>%2局中%1局を読みました。</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>There are too few moves to tell a rank from. Finish a game against the computer, or import games in which a player has your profile's name.</source>
   <translation>棋力を推定するには着手が少なすぎます。コンピューターとの対局を終えるか、対局者名がプロフィール名と同じ棋譜を取り込んでください。</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>By the moves of %1 {game|games}:</source>
   <translation>%1局の着手によると：</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <location filename="../core/library/profiles.c" />
   <location filename="../core/teach/classroom/class.c" />
   <source>Player 1</source>
   <translation>プレイヤー1</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>The rank could not be told from game %1. %2</source>
   <translation>対局%1から棋力を推定できませんでした。%2</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>An unknown opponent</source>
   <translation>不明な相手</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>unknown size</source>
   <translation>サイズ不明</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <location filename="../core/library/profiles.c" />
   <source>%1 {win|wins}, %2 {loss|losses}, %3 {draw|draws}</source>
   <translation>%1勝%2敗%3引き分け</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>No results yet. Finish a game against the computer, or import games in which a player has your profile's name.</source>
   <translation>まだ成績がありません。コンピューターとの対局を終えるか、対局者名がプロフィール名と同じ棋譜を取り込んでください。</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>Games against the computer</source>
   <translation>コンピューターとの対局</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>Other games of %1</source>
   <translation>%1のその他の対局</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>no rank yet</source>
   <translation>まだ段級位なし</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>A name is one line of text.</source>
   <translation>名前は1行で入力してください。</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>There is a profile called %1.</source>
   <translation>%1というプロフィールはすでにあります。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: your own answer, on %2.</source>
   <translation>%1：自己申告、%2。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a win against %4, on %2.</source>
   <translation>%1：%3局目、%4に勝ち、%2。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a loss against %4, on %2.</source>
   <translation>%1：%3局目、%4に負け、%2。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a draw against %4, on %2.</source>
   <translation>%1：%3局目、%4と持碁、%2。</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>The reviews stopped at game %1. %2</source>
   <translation>対局%1で検討が止まりました。%2</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>Reviewed %1 of %2 {game|games}; %3 cannot be reviewed.</source>
   <translation>%2局中%1局を検討しました。%3局は検討できません。</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>Reviewed %1 of %2 {game|games}.</source>
   <translation>%2局中%1局を検討しました。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found in %1 {game|games}.</source>
   <translation>%1局で見つかりました。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>No game has this position.</source>
   <translation>この局面の対局はありません。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%B won %1%% of the %2 with a winner.</source>
   <translation>勝敗のついた%2局で、%Bの勝率は%1%%です。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 {game is|games are} not indexed yet.</source>
   <translation>%1局は索引がまだありません。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found after move %1.</source>
   <translation>%1手目の後に現れます。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found at the start.</source>
   <translation>開始時に現れます。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>It is turned or mirrored.</source>
   <translation>回転または反転しています。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>The colours are swapped.</source>
   <translation>色が入れ替わっています。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 passes: %3 {game|games}</source>
   <translation>%1パス：%3局</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 %2: %3 {game|games}</source>
   <translation>%1 %2：%3局</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1%% won</source>
   <translation>勝率%1%%</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 after play elsewhere</source>
   <translation>%1局は手抜きの後</translation>
  </message>
  <message>
   <location filename="../core/library/tags.c" />
   <source>These tags are too long for one game.</source>
   <translation>1局に付けるにはタグが長すぎます。</translation>
  </message>
  <message>
   <location filename="../core/os/library.c" />
   <source>The plugin loader libltdl did not start.</source>
   <translation>プラグインローダーのlibltdlを起動できませんでした。</translation>
  </message>
  <message>
   <location filename="../core/os/library.c" />
   <source>It cannot be loaded: %1.</source>
   <translation>読み込めません：%1。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/draft.c" />
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/draft.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot write %1: %2.</source>
   <translation>%1を書き込めません：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot read %1: %2.</source>
   <translation>%1を読み込めません：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>%1 is larger than the limit of %2 MB.</source>
   <translation>%1は上限の%2 MBを超えています。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot make the folder %1: %2.</source>
   <translation>フォルダー%1を作成できません：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>Cannot start %1: %2.</source>
   <translation>%1を起動できません：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>bad memory access</source>
   <translation>不正なメモリアクセス</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>aborted</source>
   <translation>異常終了</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>arithmetic error</source>
   <translation>演算エラー</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>illegal instruction, perhaps built for another processor</source>
   <translation>不正な命令。別のプロセッサー用にビルドされた可能性があります</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <source>killed, perhaps for using too much memory</source>
   <translation>強制終了。メモリを使いすぎた可能性があります</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>ended by a signal</source>
   <translation>シグナルによる終了</translation>
  </message>
  <message>
   <location filename="../core/os/posix/speaker.c" />
   <source>The sound output failed: %1.</source>
   <translation>音声出力に失敗しました：%1。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/voice.c" />
   <source>The program %1 is not installed.</source>
   <translation>プログラム %1 がインストールされていません。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/voice.c" />
   <source>The program %1 failed. %2</source>
   <translation>プログラム %1 が失敗しました。%2</translation>
  </message>
  <message>
   <location filename="../core/os/windows/process.c" />
   <source>a library that it needs is missing</source>
   <translation>必要なライブラリがない</translation>
  </message>
  <message>
   <location filename="../core/os/windows/speaker.c" />
   <source>Windows has no sound device that works.</source>
   <translation>Windowsに使えるサウンドデバイスがありません。</translation>
  </message>
  <message>
   <location filename="../core/review/annotate.c" />
   <source>Better than the game's move.</source>
   <translation>実戦よりよい手です。</translation>
  </message>
  <message>
   <location filename="../core/review/annotate.c" />
   <source>The way to punish the last move.</source>
   <translation>直前の手をとがめる手順です。</translation>
  </message>
  <message>
   <location filename="../core/review/line.c" />
   <source>There are no moves to review.</source>
   <translation>解析する手がありません。</translation>
  </message>
  <message>
   <location filename="../core/review/line.c" />
   <source>A game of more than %1 moves cannot be reviewed.</source>
   <translation>%1手を超える対局は解析できません。</translation>
  </message>
  <message>
   <location filename="../core/review/rank_estimate.c" />
   <source>%1 played like an %2, give or take %3.</source>
   <translation>%1は%2くらいの打ちぶりでした（誤差は%3ランク）。</translation>
  </message>
  <message>
   <location filename="../core/review/rank_estimate.c" />
   <source>%1 played like a %2, give or take %3.</source>
   <translation>%1は%2くらいの打ちぶりでした（誤差は%3ランク）。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This ran from atari, but the %1 {stone|stones} at %2 cannot get away.</source>
   <translation>アタリから逃げましたが、%2の%1子は逃げ切れません。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This put %1 {stone|stones} in atari: %3 captures at %4.</source>
   <translation>この手で自分の%1子がアタリになり、%3に%4で取られます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This left %1 {stone|stones} in atari: %3 captures at %4.</source>
   <translation>アタリの%1子を放置したため、%3に%4で取られます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed the capture of %1 {stone|stones} at %2.</source>
   <translation>%2の%1子を取る手を逃しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 play a double atari at %4.</source>
   <translation>%3に%4の両アタリを許しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 catch %1 {stone|stones} with an atari at %4.</source>
   <translation>%3に%4からアタリをかけられ、%1子が捕まります。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed an atari from which %1 {stone|stones} at %2 could not get away.</source>
   <translation>アタリをかけて%2の%1子を捕まえる手を逃しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed a double atari.</source>
   <translation>両アタリを逃しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed the move that gives the group at %2 two eyes.</source>
   <translation>%2のグループに二眼を作る手を逃しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 make two eyes at %4.</source>
   <translation>%3が%4で二眼を作るのを許しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 cut at %4.</source>
   <translation>%3に%4の切りを許しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This filled an eye of its own group.</source>
   <translation>自分のグループの眼をつぶしました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This was played where nothing can change any more.</source>
   <translation>もう何も変わらない場所に打ちました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The game was not over yet.</source>
   <translation>まだ終局ではありませんでした。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This loses %1 %2 stones %3: %4 kills at %5.</source>
   <translation>この手では%3の%2石%1子を失います。%4が%5で取ります。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 to die.</source>
   <translation>この手では%3の%2石%1子が死にます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 without an eye: %4 kills at %5.</source>
   <translation>この手では%3の%2石%1子に眼がありません。%4が%5で殺します。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 dead, without an eye.</source>
   <translation>この手では%3の%2石%1子が眼なしで死にます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 with one eye: %4 kills at %5.</source>
   <translation>この手では%3の%2石%1子が一眼しかありません。%4が%5で殺します。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 dead, with one eye.</source>
   <translation>この手では%3の%2石%1子が一眼で死にます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 weak: %4 attacks at %5.</source>
   <translation>この手では%3の%2石%1子が弱いままです。%4が%5から攻めます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 weak.</source>
   <translation>この手では%3の%2石%1子が弱いままです。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This lets %4 cut off %1 %2 stones %3, at %5.</source>
   <translation>この手では%4に%5で切られ、%3の%2石%1子が分断されます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses the chance to kill %1 %2 stones %3: %4 saves them at %5.</source>
   <translation>%3の%2石%1子を殺す機会を逃しました。%4が%5で助けます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses the chance to kill %1 %2 stones %3.</source>
   <translation>%3の%2石%1子を殺す機会を逃しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses an attack on %1 %2 stones %3: %4 defends at %5.</source>
   <translation>%3の%2石%1子を攻める機会を逃しました。%4が%5で守ります。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses an attack on %1 %2 stones %3.</source>
   <translation>%3の%2石%1子を攻める機会を逃しました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This answer was not needed, and gives up sente: the stones are safe without it, and a move %2 is worth about %1 {point|points}.</source>
   <translation>この受けは不要で、先手を失います。受けなくても石は安全で、%2の一手は約%1目です。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This is a small move, worth about %3 {point|points}, while one %2 is worth about %1.</source>
   <translation>約%3目の小さな手です。%2の一手は約%1目です。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gains next to nothing, while a move %2 is worth about %1 {point|points}.</source>
   <translation>ほとんど得のない手です。%2の一手は約%1目です。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gives up about %1 {point|points} around %6, %2: %4 plays %5.</source>
   <translation>この手は%2の%6付近で約%1目損をします。%4が%5に打ちます。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gives up about %1 {point|points} around %6, %2.</source>
   <translation>この手は%2の%6付近で約%1目損をします。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The fight was urgent, and this plays elsewhere.</source>
   <translation>急場の戦いで手を抜きました。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The sequence is %1.</source>
   <translation>手順は%1です。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a fine move</source>
   <translation>好手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>good</source>
   <translation>良い手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>an inaccuracy</source>
   <translation>緩手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a mistake</source>
   <translation>悪手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a blunder</source>
   <translation>大悪手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Move %1, %2 passes.</source>
   <translation>%1手目、%2のパス。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Move %1, %2 %3.</source>
   <translation>%1手目、%2 %3。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The move cost about %1 {point|points}, and %2's chance fell from %3%% to %4%%.</source>
   <translation>この手で約%1目損をし、%2の勝率は%3%%から%4%%に下がりました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%2's chance fell from %3%% to %4%%.</source>
   <translation>%2の勝率は%3%%から%4%%に下がりました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The move cost about %1 {point|points}.</source>
   <translation>この手で約%1目損をしました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>In all, the move cost about %1 {point|points}.</source>
   <translation>この手で全体では約%1目損をしました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>In all, the move cost about %1 {point|points}, and %2's chance fell from %3%% to %4%%.</source>
   <translation>この手で全体では約%1目損をし、%2の勝率は%3%%から%4%%に下がりました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <location filename="../core/teach/teacher.c" />
   <source>A pass was better.</source>
   <translation>パスのほうがよい手でした。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 saves them.</source>
   <translation>%1なら助かります。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 kills them.</source>
   <translation>%1なら殺せます。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Both sides missed this point for %1 {move|moves}.</source>
   <translation>双方が%1手の間この点を見逃しました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>A fine move that was hard to find.</source>
   <translation>見つけにくい好手です。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>A fine move that was hard to find: the natural %1 is clearly worse.</source>
   <translation>見つけにくい好手です。自然に見える%1は明らかに劣ります。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The game is close after the last move.</source>
   <translation>最後の手の時点で、形勢は接近しています。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 was the favourite from move %2 on.</source>
   <translation>%2手目からは%1が優勢でした。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 was the favourite all along.</source>
   <translation>終始%1が優勢でした。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The estimate was measured on 19x19, and is less sure on other boards.</source>
   <translation>この推定は19x19で測定したもので、ほかの碁盤では精度が下がります。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found %1 big {mistake|mistakes} by %2.</source>
   <translation>%2の大きな悪手が%1個見つかりました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found %1 big {mistake|mistakes}.</source>
   <translation>大きな悪手が%1個見つかりました。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found no clear mistake by %2.</source>
   <translation>%2にはっきりした悪手は見つかりませんでした。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Opening: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>序盤：%2手で%1目の損、1手あたり%3目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Middle game: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>中盤：%2手で%1目の損、1手あたり%3目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Endgame: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>終盤：%2手で%1目の損、1手あたり%3目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1: %2 fine, %3 good, %4 {inaccuracy|inaccuracies}, %5 {mistake|mistakes}, %6 {blunder|blunders}.</source>
   <translation>%1：好手%2、良い手%3、緩手%4、悪手%5、大悪手%6。</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>Testing %1.</source>
   <translation>%1をテストしています。</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>%1 works: it started and gave a move.</source>
   <translation>%1は動作します。起動して着手を返しました。</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>The test failed. %1</source>
   <translation>テストに失敗しました。%1</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Tengen did not finish starting last time, so the plugin %1 has been switched off.</source>
   <translation>前回Tengenの起動が完了しなかったため、プラグイン%1を無効にしました。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Its path must be one line of UTF-8.</source>
   <translation>パスはUTF-8の1行でなければなりません。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>It is in the list already.</source>
   <translation>すでに一覧にあります。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>There is no such file.</source>
   <translation>そのファイルはありません。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 was not added. %2</source>
   <translation>%1は追加されませんでした。%2</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Added %1. Choose it in a new game, or with Change opponent.</source>
   <translation>%1を追加しました。「新しい対局」か「対戦相手を変更」で選んでください。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Added %1.</source>
   <translation>%1を追加しました。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Tengen needs this plugin.</source>
   <translation>このプラグインはTengenに必要です。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>There is no plugin at %1.</source>
   <translation>%1にプラグインはありません。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Removed %1. Its file is still there.</source>
   <translation>%1を削除しました。ファイルは残っています。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 is switched on.</source>
   <translation>%1を有効にしました。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 is switched off.</source>
   <translation>%1を無効にしました。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Follow the system</source>
   <translation>システムに合わせる</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Wood</source>
   <translation>木目</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Dark</source>
   <translation>ダーク</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>High contrast</source>
   <translation>ハイコントラスト</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Orange and purple</source>
   <translation>オレンジと紫</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>My own colours</source>
   <translation>自分で選んだ色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Letters (D4)</source>
   <translation>英字（D4）</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Numbers (4-4)</source>
   <translation>数字（4-4）</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full</source>
   <translation>詳しく</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Brief</source>
   <translation>簡潔に</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>For touch on large boards</source>
   <translation>大きい碁盤でのタッチ操作時</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Always</source>
   <translation>常に使う</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Never</source>
   <translation>使わない</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Off</source>
   <translation>オフ</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Atari and captures</source>
   <translation>アタリと取れる石</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full, with warnings</source>
   <translation>すべて（警告付き）</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>When stepping</source>
   <translation>棋譜をたどるとき</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Short</source>
   <translation>短い</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Long</source>
   <translation>長い</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Stars and a chime</source>
   <translation>星とチャイム</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Stars only</source>
   <translation>星だけ</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Theme</source>
   <translation>テーマ</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Coordinates</source>
   <translation>座標</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Numbers give the column from the left, then the row from the top.</source>
   <translation>数字の場合は、左から数えた列、上から数えた行の順です。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Speech</source>
   <translation>読み上げ</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name shapes</source>
   <translation>手の形の名前</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>As in: knight's move from D4.</source>
   <translation>例：D4からのケイマ。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Two-step moves</source>
   <translation>2段階で着手</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>The first press shows the stone, and a second plays it.</source>
   <translation>1回押すと石を仮置きし、もう1回押すと打ちます。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Hints</source>
   <translation>ヒント</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full hints add ladders, life, eyes, cuts and neutral points.</source>
   <translation>「すべて」にすると、シチョウ、生き、眼、断点、ダメも示します。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Spell the columns</source>
   <translation>列を単語で読む</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Bravo 4 and delta 4, since B4 and D4 sound alike.</source>
   <translation>B4とD4は似て聞こえるため、bravo 4、delta 4と読みます。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Pause after a letter</source>
   <translation>文字キーのあとの待ち時間</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>A letter's question waits, in case a digit makes it a move.</source>
   <translation>数字が続いて着手になる場合に備え、文字キーの質問は少し待ちます。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Speak without a screen reader</source>
   <translation>スクリーンリーダーなしで読み上げる</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Whole rows in braille</source>
   <translation>点字で行全体を表示</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Autoplay</source>
   <translation>自動再生</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Seconds for each move.</source>
   <translation>一手ごとの秒数です。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Sounds</source>
   <translation>効果音</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Rewards for solving</source>
   <translation>正解のごほうび</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Move numbers</source>
   <translation>手順番号</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Column and row pickers</source>
   <translation>列と行の選択欄</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Shade ownership during analysis</source>
   <translation>解析中に勢力を濃淡で表示</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Suggest dead stones</source>
   <translation>死に石を自動判定</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Scoring opens with the dead groups marked.</source>
   <translation>地の計算は、死に石に印が付いた状態で始まります。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>The computer may resign</source>
   <translation>コンピューターの投了を認める</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>A rematch swaps colours</source>
   <translation>再対局で先後を交代</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Review after a game</source>
   <translation>対局後に検討</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Board colour</source>
   <translation>碁盤の色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>First player's colour</source>
   <translation>先手の石の色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Second player's colour</source>
   <translation>後手の石の色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name of the first colour</source>
   <translation>先手の色の名前</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name of the second colour</source>
   <translation>後手の色の名前</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>Orange</source>
   <translation>オレンジ</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>Purple</source>
   <translation>紫</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>orange</source>
   <translation>オレンジ</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>purple</source>
   <translation>紫</translation>
  </message>
  <message>
   <location filename="../core/services/storage.c" />
   <source>Games are not being saved. %1 You can play on, and save to a file.</source>
   <translation>対局が保存されていません。%1 対局は続けられ、ファイルへの保存もできます。</translation>
  </message>
  <message>
   <location filename="../core/services/storage.c" />
   <source>Games are being saved again.</source>
   <translation>対局の保存を再開しました。</translation>
  </message>
  <message>
   <location filename="../core/store/catalogue.c" />
   <source>Game %1 is open in another Tengen window, so nothing was deleted.</source>
   <translation>対局%1が別のTengenのウィンドウで開かれているため、何も削除しませんでした。</translation>
  </message>
  <message>
   <location filename="../core/store/catalogue.c" />
   <source>That game is not in the library.</source>
   <translation>その対局はライブラリにありません。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is damaged, and has been left as it is. To begin a new one, move it away and start Tengen again.</source>
   <translation>ライブラリ%1は破損しているため、そのままにしてあります。新しく作るには、別の場所へ移してからTengenを起動し直してください。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is from a newer version of Tengen, and has been left as it is. Update Tengen to use it.</source>
   <translation>ライブラリ%1は新しいバージョンのTengenのものなので、そのままにしてあります。使うにはTengenを更新してください。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>%1 is another program's database, and has been left as it is.</source>
   <translation>%1は別のプログラムのデータベースなので、そのままにしてあります。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The disk that holds the library %1 is full.</source>
   <translation>ライブラリ%1のあるディスクに空きがありません。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 was moved or deleted while Tengen was running.</source>
   <translation>Tengenの実行中に、ライブラリ%1が移動または削除されました。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is read-only.</source>
   <translation>ライブラリ%1は読み取り専用です。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>Another program is keeping the library %1 locked.</source>
   <translation>別のプログラムがライブラリ%1をロックしています。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>Cannot use the library %1: %2.</source>
   <translation>ライブラリ%1を使えません：%2。</translation>
  </message>
  <message>
   <location filename="../core/store/profiles.c" />
   <source>The profiles were changed in another window.</source>
   <translation>別のウィンドウでプロフィールが変更されました。</translation>
  </message>
  <message>
   <location filename="../core/store/profiles.c" />
   <source>Switch to another profile before removing this one.</source>
   <translation>このプロフィールを削除するには、先に別のプロフィールに切り替えてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The advice is hidden.</source>
   <translation>アドバイスを非表示にしました。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Try passing.</source>
   <translation>パスしてみましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Try %1.</source>
   <translation>%1に打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>No simple tactic explains it: it did best when the computer looked ahead.</source>
   <translation>簡単な手筋では説明できませんが、コンピューターの読みでは最善でした。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>That is only a rule of thumb, as no opponent could look ahead.</source>
   <translation>先を読める対戦相手がなかったため、経験則による目安です。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The computer found nothing more to gain.</source>
   <translation>コンピューターは、これ以上得になる手を見つけられませんでした。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>%1 {point is|points are} not settled, around %2.</source>
   <translation>%2のあたりに、未確定の点が%1個あります。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The two sides meet at %2.</source>
   <translation>両者の境目は%2です。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Only neutral points are left.</source>
   <translation>残っているのはダメだけです。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The borders look closed.</source>
   <translation>境界は閉じているようです。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Not yet.</source>
   <translation>まだです。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Nearly: the borders look closed, but %1 neutral {point is|points are} left, such as %2. A stone there is worth a point. Then pass.</source>
   <translation>もう少しです。境界は閉じているようですが、%2など、ダメが%1個残っています。そこに打つと1目になります。打ち終えたらパスしましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>It looks over: the borders are closed. Pass, and after two passes in a row the game is counted.</source>
   <translation>境界が閉じているので、終局のようです。パスしましょう。パスが2回続くと計算に入ります。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>A border is still open.</source>
   <translation>まだ開いている境界があります。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Pass again if you mean it.</source>
   <translation>それでもよければ、もう一度パスしてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The computer could not look ahead, so this advice is rough. %1</source>
   <translation>コンピューターが先を読めなかったため、大まかなアドバイスです。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Not yet. This game ends with the first capture.</source>
   <translation>まだです。この対局は、どちらかが石を取ると終わります。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Play it again if you mean it.</source>
   <translation>それでもよければ、もう一度打ってください。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>It has more than %1 {position|positions}.</source>
   <translation>局面が%1個を超えています。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>An assignment holds %1 problems and lessons at most.</source>
   <translation>1つの課題に入る問題とレッスンは%1件までです。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>It repeats an earlier one.</source>
   <translation>前の項目と同じです。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>Its item %1 cannot be used. %2</source>
   <translation>%1番目の項目は使えません。%2</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>Item %1 of the assignment: %2</source>
   <translation>課題の%1番目の項目：%2</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>Problem %1</source>
   <translation>第%1問</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class.c" />
   <source>%1's hand-in no longer fits the assignment, and is left out.</source>
   <translation>%1の提出は課題と合わなくなったため、除きました。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is empty. Ask for the file again.</source>
   <translation>ファイルが空です。もう一度もらってください。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged, or was saved again in another encoding than UTF-8.</source>
   <translation>壊れているか、UTF-8以外の文字コードで保存し直されています。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is not an assignment.</source>
   <translation>課題のファイルではありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is not a pupil's hand-in.</source>
   <translation>生徒の提出ファイルではありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>A newer Tengen made it. Update Tengen to open it.</source>
   <translation>新しいTengenで作られたファイルです。開くにはTengenを更新してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged or cut short. Ask for the file again.</source>
   <translation>壊れているか、途中で切れています。もう一度もらってください。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>The file would be larger than the limit of %1 MB.</source>
   <translation>ファイルが上限の%1 MBを超えてしまいます。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged: "%1" is missing, wrong or beyond its limit.</source>
   <translation>壊れています。「%1」がないか、誤っているか、上限を超えています。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 solved at once</source>
   <translation>一度で正解 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 solved after tries</source>
   <translation>やり直して正解 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 not solved</source>
   <translation>未正解 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 not tried</source>
   <translation>未着手 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 of %2 {lesson|lessons} done</source>
   <translation>レッスン%2件中%1件完了</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>no results yet</source>
   <translation>まだ結果なし</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not tried</source>
   <translation>未着手</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not solved</source>
   <translation>未正解</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not solved, saw the answer</source>
   <translation>未正解、答えを見た</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>solved after tries</source>
   <translation>やり直して正解</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>solved at once</source>
   <translation>一度で正解</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>done</source>
   <translation>完了</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 of %2 steps done</source>
   <translation>%2ステップ中%1ステップ完了</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {minute|minutes}</source>
   <translation>%1分</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {second|seconds}</source>
   <translation>%1秒</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 wrong {try|tries}</source>
   <translation>間違い%1回</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Then %1, by %2 of %3.</source>
   <translation>次は%1、%3人中%2人。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Most missed: %1, by %2 of %3.</source>
   <translation>間違いが最も多い問題：%1、%3人中%2人。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Nobody has handed in yet. Add the pupils' files, or drop them here.</source>
   <translation>まだ誰も提出していません。生徒のファイルを追加するか、ここにドロップしてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>So far: %2.</source>
   <translation>これまで：%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {pupil|pupils}: %2.</source>
   <translation>生徒%1人：%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>You have handed it in, and may do so again.</source>
   <translation>提出済みです。もう一度提出することもできます。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Pupil</source>
   <translation>生徒</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Solved at once</source>
   <translation>一度で正解</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>After tries</source>
   <translation>やり直して正解</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Not solved</source>
   <translation>未正解</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Not tried</source>
   <translation>未着手</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Seconds</source>
   <translation>秒</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Seconds: %1</source>
   <translation>秒：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Wrong tries: %1</source>
   <translation>間違いの回数：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Wrong moves: %1</source>
   <translation>間違えた手：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>Problem %1 marks no answer, so pupils are graded by a guess.</source>
   <translation>第%1問には正解の印がないため、推測した答えで採点します。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>Problem %1 has no answer, and is left out.</source>
   <translation>第%1問には答えがないため、除きました。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>A title is one line of 1 to %1 characters.</source>
   <translation>タイトルは1行で、1文字から%1文字までです。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>A note has %1 characters at most.</source>
   <translation>メモは%1文字までです。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/hand_in.c" />
   <source>%1's results for problems that the assignment lacks are left out: %2.</source>
   <translation>%1の結果のうち、課題にない問題のものは除きました：%2件。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 is among your assignments.</source>
   <translation>%1があなたの課題に入りました。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>It is %1's work on %2, an assignment that is not here. Open that assignment's file first.</source>
   <translation>%1が解いた%2ですが、その課題はここにありません。先にその課題のファイルを開いてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>A class has %1 pupils at most.</source>
   <translation>1クラスの生徒は%1人までです。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 and %2 handed in from one profile, and count as one.</source>
   <translation>%1と%2は同じプロフィールから提出したため、1人として数えます。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>There are now two rows for %1. If they are one pupil, remove either.</source>
   <translation>%1の行が2つになりました。同じ生徒なら、どちらかを外してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>Handed in: %1.</source>
   <translation>提出した生徒：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 {pupil|pupils} had handed in before. The latest work counts, once.</source>
   <translation>%1人は提出済みでした。最新のものだけを1回数えます。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>Wrong moves:</source>
   <translation>間違えた手：</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>No wrong moves.</source>
   <translation>間違えた手はありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>And %1 more.</source>
   <translation>ほかに%1件。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>Tried by %1.</source>
   <translation>この手を打った生徒：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/course.c" />
   <location filename="../core/teach/listing.c" />
   <source>%1 to %2 kyu</source>
   <translation>%1級から%2級</translation>
  </message>
  <message>
   <location filename="../core/teach/course.c" />
   <source>%1 of %2 done</source>
   <translation>%2個中%1個完了</translation>
  </message>
  <message>
   <location filename="../core/teach/curriculum.c" />
   <source>The program's own folder cannot be found.</source>
   <translation>プログラム自身のフォルダーが見つかりません。</translation>
  </message>
  <message>
   <location filename="../core/teach/curriculum.c" />
   <source>%1 is not a folder.</source>
   <translation>%1はフォルダーではありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>The solver is checking. Escape stops it.</source>
   <translation>ソルバーが検査しています。Escキーで止まります。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>the solver's lines</source>
   <translation>ソルバーの手順</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>There is nothing to add.</source>
   <translation>追加するものはありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>Added %1 right {line|lines} and %2 {refutation|refutations}.</source>
   <translation>正解手順を%1個、失敗図を%2個追加しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>If the problem is about other stones, mark them with triangles.</source>
   <translation>ほかの石が対象の問題なら、その石に三角の印を付けてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>Nothing is filled in while a line that is marked right fails.</source>
   <translation>正解の印の付いた手順が失敗する間は、何も補いません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>The check is stopped.</source>
   <translation>検査を止めました。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>That is for a set of problems that is being edited.</source>
   <translation>これは問題集の編集中に使う機能です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>marked right</source>
   <translation>正解の印あり</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>marked wrong</source>
   <translation>不正解の印あり</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>stands for any other try</source>
   <translation>ほかのすべての手を表す</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Problem set</source>
   <translation>問題集</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a line that is not marked. %2 is next.</source>
   <translation>印のない手順の%1手目。次は%2です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a right line. %2 is next.</source>
   <translation>正解手順の%1手目。次は%2です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a wrong line. %2 is next.</source>
   <translation>不正解手順の%1手目。次は%2です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Problem %1 of %2. %3 to play.</source>
   <translation>全%2問中の第%1問。%3の手番です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>A problem has no main line and no result. Its lines are marked right or wrong.</source>
   <translation>問題には本譜も勝敗もありません。手順ごとに正解か不正解の印を付けます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <location filename="../core/teach/editor/line_marks.c" />
   <source>any other move</source>
   <translation>ほかの手</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The stone on %1 has no liberty.</source>
   <translation>%1の石に呼吸点がありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The last move of %1 is not legal.</source>
   <translation>手順%1の最後の手は反則です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Set up the stones, and choose who plays.</source>
   <translation>石を置いて、手番を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Play the answer and mark it right, or let the solver fill it in.</source>
   <translation>答えを打って正解の印を付けるか、ソルバーに補わせてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No line is marked right, so a pupil's answer would be a guess.</source>
   <translation>正解の印が付いた手順がないため、生徒は推測した答えで採点されます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The answer is %1. Lines that are not marked count as wrong.</source>
   <translation>正解は%1です。印のない手順は不正解になります。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 dies.</source>
   <translation>%1は死にます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 lives.</source>
   <translation>%1は生きます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is captured.</source>
   <translation>%1は取られます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 escapes.</source>
   <translation>%1は逃げ出します。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is cut.</source>
   <translation>%1は切断されます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 connects.</source>
   <translation>%1はつながります。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 loses the race.</source>
   <translation>%1の攻め合い負けです。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 wins the race.</source>
   <translation>%1の攻め合い勝ちです。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>It is a ko.</source>
   <translation>コウになります。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>It is a seki.</source>
   <translation>セキになります。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%2 also dies after %1.</source>
   <translation>%1でも%2は死にます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%2 also lives after %1.</source>
   <translation>%1でも%2は生きます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 works too.</source>
   <translation>%1も成立します。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is marked right, but %2 answers at %3.</source>
   <translation>%1には正解の印がありますが、%2に%3と応じられます。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is marked right, but fails.</source>
   <translation>%1には正解の印がありますが、失敗します。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 works.</source>
   <translation>%1が成立します。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The solver cannot settle this fight. It may be too large or too open.</source>
   <translation>ソルバーはこの戦いの結論を出せません。広すぎるか、囲まれていないのかもしれません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The solver found no fight that hangs on this move. Mark the stones at stake with triangles, and check again.</source>
   <translation>この一手で決まる戦いが見つかりません。対象の石に三角の印を付けて、もう一度検査してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No move achieves that.</source>
   <translation>どの手でも達成できません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No move is needed: a pass does as well.</source>
   <translation>打つ必要がありません。手を抜いても同じです。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Some moves were too hard for the solver to judge.</source>
   <translation>難しすぎてソルバーが判定できない手がありました。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The right lines work, and no other move does.</source>
   <translation>正解手順は成立し、ほかの手は成立しません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>That is your answer too.</source>
   <translation>あなたの正解と同じです。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>That is not your answer.</source>
   <translation>あなたの正解とは違います。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The fight is too large or too open to check every line, or to fill any in.</source>
   <translation>戦いが広すぎるか囲まれていないため、すべての手順の検査や補完はできません。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>No longer marked: %1.</source>
   <translation>印を消しました：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Marked right: %1.</source>
   <translation>正解にしました：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Marked wrong: %1.</source>
   <translation>不正解にしました：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>The words of a comment or a name still mark %1. Edit them to change that.</source>
   <translation>コメントか名前の言葉が、まだ%1の正誤を示しています。変えるにはその言葉を直してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Play a line first, or go to a move of one.</source>
   <translation>先に手順を打つか、手順の中の手に移動してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>the mark of the line</source>
   <translation>手順の印</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the set's title</source>
   <translation>問題集の題名</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the title</source>
   <translation>題名</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the grade</source>
   <translation>難易度</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the theme</source>
   <translation>テーマ</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>%1 to play, answer %2</source>
   <translation>%1の手番、正解は%2</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>%1 to play, no answer marked</source>
   <translation>%1の手番、正解の印なし</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is the first one.</source>
   <translation>これが最初です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>This is the last one.</source>
   <translation>これが最後です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A set holds %1 problems at most.</source>
   <translation>問題集に入るのは%1問までです。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the new problem</source>
   <translation>新しい問題</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>Added %1 {problem|problems}.</source>
   <translation>問題を%1問追加しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>Now problem %1 of %2.</source>
   <translation>全%2問中の第%1問になりました。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A set keeps one problem at least.</source>
   <translation>問題集には少なくとも1問必要です。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>The problem is deleted. Undo brings it back.</source>
   <translation>問題を削除しました。「元に戻す」で戻せます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Two players, %B and %W, take turns to place a stone where the lines cross. %B starts. A stone never moves. The aim is to hold more of the board than the other player.</source>
   <translation>%Bと%Wの2人が、線の交点に交互に石を置きます。先に打つのは%Bです。置いた石は動かしません。相手より広く盤を占めることが目的です。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Stones of one colour that touch along a line are a group. The empty points next to a group are its liberties. Diagonals do not count. When the other player fills the last liberty, the group is captured and leaves the board.</source>
   <translation>線に沿って隣り合う同じ色の石を、グループと呼びます。グループの隣の空いた点が、その呼吸点です。斜めは数えません。最後の呼吸点を相手にふさがれると、そのグループは取られ、盤から取り除かれます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>You may not play a stone that leaves its own group with no liberty, unless it captures: captured stones come off first. And you may not bring back an earlier position, so a single stone that has just captured one cannot be taken back at once. That is ko.</source>
   <translation>自分のグループの呼吸点がなくなる手は打てません。ただし、相手の石を取れる場合は打てます。取った石が先に盤からなくなるからです。また、前と同じ局面に戻す手も打てません。そのため、石を1つ取ったばかりの1つの石を、すぐに取り返すことはできません。これがコウです。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>You may pass instead of playing. Two passes in a row end the game. Stones that could not avoid capture are then marked dead and come off. If you disagree about them, resume play and find out.</source>
   <translation>打つ代わりにパスもできます。パスが2回続くと終局です。取られるのを避けられない石には死に石の印を付け、盤から取り除きます。意見が合わないときは、対局を再開して確かめます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Each player counts their stones on the board and the empty points that only they surround. %W adds the komi. The higher total wins. A player may also resign at any time.</source>
   <translation>それぞれ、盤上の自分の石と、自分だけで囲んだ空点を数えます。%Wはそれにコミを加えます。合計の多いほうが勝ちです。また、いつでも投了できます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>These are the usual rules here. New game offers others, which differ in small ways: some count surrounded points and prisoners instead of stones, and that nearly always names the same winner. In Capture Go the first capture wins.</source>
   <translation>以上がこのアプリの標準ルールです。「新しい対局」では、細部の異なるほかのルールも選べます。石の代わりに、囲んだ点とアゲハマを数えるものもありますが、勝敗はほとんど変わりません。石取りゲームでは、先に石を取ったほうが勝ちです。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>%B plays first, and that is worth several points. To make the game fair, %W is given some points at the count. These are the komi.</source>
   <translation>先に打つ%Bは、数目ぶん有利です。公平にするため、計算のときに%Wに何目かを加えます。これがコミです。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>The usual komi here is 7.5. The half point means that no game is drawn. A 9 by 9 board has 81 points, so %B needs 45 of them to win: 45 against 36 and 7.5.</source>
   <translation>このアプリの標準のコミは7目半です。半目があるので、引き分けにはなりません。9路盤には81の点があるので、%Bが勝つには45目が必要です。45目に対して、相手は36目とコミ7目半になります。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A handicap makes a game between unequal players fair. The weaker one takes %B and starts with two or more stones on the board, and the komi is usually only 0.5.</source>
   <translation>実力に差があるときは、置き石で釣り合いを取ります。弱いほうが%Bを持ち、あらかじめ石を2つ以上置いて始めます。コミはふつう半目だけです。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Strength is given in ranks. A beginner is about 30 kyu, and the number falls with skill to 1 kyu. After that come 1 dan, 2 dan and so on. On the large board, one rank is about one handicap stone.</source>
   <translation>強さは段級位で表します。初心者は30級くらいで、上達するにつれて数字が減り、1級に達します。その上は初段、二段と続きます。19路盤では、1つの差がおよそ置き石1つに当たります。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Start on 9 by 9. A game has about 50 moves and takes 10 to 20 minutes, so you soon see what your moves led to. Play many, and expect to lose the first ones.</source>
   <translation>まずは9路盤から始めましょう。1局は50手ほど、10分から20分で終わるので、打った手の結果がすぐにわかります。最初は負けて当たり前と思って、たくさん打ちましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>13 by 13 has room for several fights at once. A game has about 120 moves and takes 20 to 45 minutes. Try it once you can tell living groups from dead ones.</source>
   <translation>13路盤は、いくつもの戦いが同時に起こる広さです。1局は120手ほどで、20分から45分かかります。生きている石と死んでいる石を見分けられるようになったら、試してみましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>19 by 19 is the full board. A game has about 250 moves and takes one or two hours. The rules are the same on every board.</source>
   <translation>19路盤が正式な大きさです。1局は250手ほどで、1時間から2時間かかります。ルールはどの碁盤でも同じです。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>There is no clock unless you ask for one, and your game is saved after every move, so you can stop at any time.</source>
   <translation>指定しない限り時間制限はありません。対局は1手ごとに保存されるので、いつでも中断できます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Hints are switched in the Learn menu. A line under the panel then describes the group at the cursor, and a screen reader hears each hint in the point's name.</source>
   <translation>ヒントは「学習」メニューで切り替えます。オンにすると、カーソル位置のグループの説明がパネルの下の行に表示されます。スクリーンリーダーでは、点の名前と一緒にヒントが読み上げられます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A ring around a stone: it is in atari. A diamond: you capture by playing there.</source>
   <translation>石を囲む輪は、その石がアタリであることを示します。ひし形は、そこに打つと石を取れることを示します。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Full hints add more. Steps on a stone: a ladder catches it, along the small squares. Two dots on a stone: it can never be captured. An oval: a real eye, or with a stroke through it, a false one. Two slashes: a cutting point. An equals sign: a neutral point.</source>
   <translation>「すべて」にするとヒントが増えます。階段の印は、小さな四角の道筋でシチョウに取られる石です。2つの点の印は、決して取られない石です。楕円は本物の眼で、線が入っていれば欠け眼です。2本の斜線は断点、等号はダメ（中立の点）を示します。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Full hints also stop you once before you put your own stones in atari, fill your own eye, or pass with a border open. Make the same move again if you mean it.</source>
   <translation>「すべて」では、自分の石をアタリにする手、自分の眼をつぶす手、境界が開いたままのパスも、一度引き止めます。それでもよければ、同じ手をもう一度打ってください。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A star marks a suggested move. Question marks show what is still open when you ask whether the game is over. Both come from the computer looking ahead for a moment, so they can be wrong.</source>
   <translation>星形の印は、おすすめの手です。疑問符は、「もう終局？」と尋ねたときに、まだ決まっていない場所を示します。どちらもコンピューターが短時間読んだ結果なので、間違うこともあります。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Alive: said of a group that cannot be captured, usually because it can make two eyes.</source>
   <translation>[いき]生き：グループが取られない状態。ふつうは、眼を2つ作れることによります。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Approach: a move near the other player's lone corner stone.</source>
   <translation>[かかり]カカリ：隅に1つだけある相手の石に近づく手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Atari: having only one liberty left, so that the next move could capture.</source>
   <translation>[あたり]アタリ：呼吸点が残り1つで、次の手で取られる状態。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Attachment: a stone played against one of the other player's, with no friend beside it.</source>
   <translation>[つけ]ツケ：隣に味方がいないところで、相手の石にくっつける手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Bamboo joint: two pairs of stones with a gap between them, which can connect in two ways.</source>
   <translation>[たけふ]タケフ：2子ずつが1路あけて並び、つなぎ方が2つある形。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Base: room for two eyes along the edge.</source>
   <translation>[こんきよ]根拠：盤の端に沿った、二眼を作れる余地。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Byo-yomi: short periods for each move, after a player's main time has run out.</source>
   <translation>[ひようよみ]秒読み：持ち時間を使い切った後、1手ごとに与えられる短い時間。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Cap: a move two lines above the other player's stone, in its way to the centre.</source>
   <translation>[ほうし]ボウシ：相手の石の2路上で、中央への道をさえぎる手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Capturing race: a fight between groups that surround each other, and cannot make two eyes.</source>
   <translation>[せめあい]攻め合い：二眼を作れないグループどうしが、互いを囲んで争うこと。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Connect and die: stones in atari that would still be in atari after connecting.</source>
   <translation>[おいおとし]オイオトシ：アタリの石をツイでも、まだアタリになっている形。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Cut: a move that keeps the other player's stones from joining.</source>
   <translation>[きり]切り：相手の石がつながるのを妨げる手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dame: a neutral point, which neither side can surround.</source>
   <translation>[ため]ダメ：どちらも囲うことのできない、中立の点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dan and kyu: ranks. Kyu ranks count down from about 30 to 1, and dan ranks then count up.</source>
   <translation>[たんときゆう]段と級：強さの位。級は30級くらいから1級へと数字が減り、その上の段は数字が増えていきます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dead: said of stones that could not avoid capture. They come off at the end of the game.</source>
   <translation>[しにいし]死に石：取られるのを避けられない石。終局時に盤から取り除きます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Descent: a step straight toward the edge from a stone of your own.</source>
   <translation>[さかり]サガリ：自分の石から、盤の端へまっすぐ1歩進む手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Double atari: one move that puts two groups in atari.</source>
   <translation>[りようあたり]両アタリ：1手で2つのグループをアタリにすること。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Empty triangle: three stones in an L, with the fourth point of their square empty.</source>
   <translation>[あきさんかく]アキ三角：3子がL字に並び、四角の残り1点があいている形。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Enclosure: two stones that hold a corner.</source>
   <translation>[しまり]シマリ：2子で隅を確保する形。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Endgame: the last part of a game, in which the borders are closed.</source>
   <translation>[よせ]ヨセ：境界を決めていく、一局の最後の段階。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Extension: a move along the side, a few points from your own stones.</source>
   <translation>[ひらき]ヒラキ：自分の石から数路離して、辺に沿って打つ手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Eye: an empty point, or a few, that one group surrounds.</source>
   <translation>[め]眼：1つのグループが囲んでいる、1つまたは少数の空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Eye space: the empty points inside a group, from which it has to make its eyes.</source>
   <translation>[ふところ]ふところ：グループの中の、眼を作るための空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>False eye: a point that looks like an eye, but whose stones can be put in atari separately.</source>
   <translation>[かけめ]欠け眼：眼のように見えても、周りの石が別々にアタリにされてしまう点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Framework: an area that is sketched out, but is not yet territory.</source>
   <translation>[もよう]模様：輪郭はできているが、まだ地ではない場所。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Group: stones of one colour that are joined along the lines.</source>
   <translation>[くるうふ]グループ：線に沿ってつながった、同じ色の石の一団。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Handicap: stones that the weaker player starts with.</source>
   <translation>[おきいし]置き石：弱いほうがあらかじめ置いておく石。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Hane: a move that bends around a touching stone of the other player's.</source>
   <translation>[はね]ハネ：接している相手の石に回り込む手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Invasion: a move deep inside the other player's framework, which has to live or run.</source>
   <translation>[うちこみ]打ち込み：相手の模様に深く入り、生きるか逃げるかする手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Joseki: a well-known sequence in a corner, fair to both sides.</source>
   <translation>[しようせき]定石：隅でよく知られた、双方互角になる手順。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Knight's move: a move two points along and one across from a stone of your own.</source>
   <translation>[けいま]ケイマ：自分の石から2路進み、1路ずれた所に打つ手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ko: a single stone that could be captured back and forth. It may not be retaken at once.</source>
   <translation>[こう]コウ：1つの石を互いに取り返し続けられる形。すぐに取り返すことはできません。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ko threat: a move elsewhere that needs an answer, after which the ko may be retaken.</source>
   <translation>[こうたて]コウダテ：相手が受けなければならない、別の場所への手。その後ならコウを取り返せます。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Komi: points that %W gets for playing second.</source>
   <translation>[こみ]コミ：後から打つ%Wに与えられる目数。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ladder: a chase in a zigzag, with an atari at every step.</source>
   <translation>[しちよう]シチョウ：アタリを続けながら、ジグザグに追いかける取り方。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ladder breaker: a stone in the path of a ladder, which makes it fail.</source>
   <translation>[しちようあたり]シチョウアタリ：シチョウの通り道にあって、それを失敗させる石。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Liberty: an empty point next to a group, along a line.</source>
   <translation>[こきゆうてん]呼吸点：線に沿ってグループと隣り合う空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Monkey jump: a long slide from the second line along the edge, into the other player's area.</source>
   <translation>[さるすへり]サルスベリ：二線から一線へ、相手の地に大きくすべり込む手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Net: a move that traps stones without putting them in atari.</source>
   <translation>[けた]ゲタ：アタリをかけずに石を閉じ込める手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>One-point jump: a move that skips one point in a straight line from a stone of your own.</source>
   <translation>[いつけんとひ]一間トビ：自分の石から、まっすぐ1路あけて打つ手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Peep: a move that threatens to cut.</source>
   <translation>[のそき]ノゾキ：切りを狙う手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Pincer: an attack on an approaching stone from its other side.</source>
   <translation>[はさみ]ハサミ：カカってきた石を、反対側から攻める手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Placement: a stone put straight onto a vital point inside the other player's group.</source>
   <translation>[おき]オキ：相手のグループの中の急所に、いきなり打つ手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Prisoner: a captured stone.</source>
   <translation>[あけはま]アゲハマ：取った石。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Reduction: a move at the rim of a framework, which keeps it small and can get away.</source>
   <translation>[けし]消し：模様の縁に打ってそれを制限し、逃げ道も残す手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Seki: groups that both live without two eyes, because whoever attacks is captured first.</source>
   <translation>[せき]セキ：攻めたほうが先に取られるため、双方が二眼なしで生きている状態。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Self-atari: a move that leaves your own stones with one liberty.</source>
   <translation>[しふんからあたり]自分からアタリ：自分の石の呼吸点を1つにしてしまう手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Sente and gote: a move in sente must be answered. A move in gote gives up the lead.</source>
   <translation>[せんてとこて]先手と後手：先手は、相手が受けなければならない手。後手は、主導権を相手に渡す手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Shoulder hit: a move diagonally above the other player's stone.</source>
   <translation>[かたつき]肩ツキ：相手の石の斜め上に打つ手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Snapback: giving up one stone, in order to capture the stones that took it.</source>
   <translation>[うつてかえし]ウッテガエシ：石を1つ取らせて、取った側の石をまとめて取り返す手筋。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Star point: one of the dots on the board. They only help you find your way.</source>
   <translation>[ほし]星：盤に描かれた小さな丸い印。位置の目印にすぎません。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Suicide: a move that would leave its own group with no liberty, and captures nothing.</source>
   <translation>[しさつしゆ]自殺手：何も取らずに、自分のグループの呼吸点をなくしてしまう手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Superko: the rule that no earlier position of the whole board may come back.</source>
   <translation>[すうはあこう]スーパーコウ：盤全体が以前と同じ局面に戻ることを禁じるルール。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tengen: the point at the centre of the board.</source>
   <translation>[てんけん]天元：盤の中央の点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Territory: empty points that only one player's living stones surround.</source>
   <translation>[ち]地：一方の生きた石だけで囲まれた空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tesuji: a clever local move, such as a net or a snapback.</source>
   <translation>[てすし]手筋：ゲタやウッテガエシのような、部分的なうまい手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Thickness: a strong wall that faces outward, and is in no danger.</source>
   <translation>[あつみ]厚み：外に向いた、心配のない強い壁。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Three-three and three-four points: corner points, named by their lines from the two edges.</source>
   <translation>[さんさんとこもく]三々と小目：2つの端から数えて、3の三と3の四にあたる隅の点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Throw-in: a stone given up to take away a liberty, or to make an eye false.</source>
   <translation>[ほうりこみ]ホウリコミ：呼吸点を減らしたり、欠け眼にしたりするための捨て石。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tiger's mouth: an empty point with three stones of one colour beside it.</source>
   <translation>[とらのくち]虎の口：同じ色の3つの石に接している空点。この形で石をつなぐ手がカケツギです。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Vital point: the point that decides whether a group gets two eyes.</source>
   <translation>[きゆうしよ]急所：グループが二眼を作れるかどうかを決める点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Wedge: a move between two of the other player's stones.</source>
   <translation>[わりこみ]ワリコミ：相手の2つの石の間に打つ手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Go comes from China, where it is called weiqi. It was already well known there some 2,500 years ago, and it came to be counted among the four arts of a scholar, with music, calligraphy and painting.</source>
   <translation>囲碁は中国で生まれ、現地では「ウェイチー」と呼ばれます。約2500年前にはすでに広く知られており、やがて音楽、書、絵画と並んで、文人の四芸「琴棋書画」の一つに数えられるようになりました。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>It reached Korea, as baduk, and Japan, as igo, by about the seventh century. From the early 1600s the government of Japan paid four schools of players, whose rivalry raised the level of play for two and a half centuries.</source>
   <translation>7世紀ごろまでに朝鮮半島と日本に伝わり、それぞれ「パドゥク」、「囲碁」と呼ばれています。1600年代の初めからは江戸幕府が四つの家元に俸禄を与え、その競い合いが2世紀半にわたって技量を高めました。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Europe and America took it up from the late 1800s, under its Japanese name and with its Japanese terms. In 2016 a program, AlphaGo, beat Lee Sedol, one of the best players in the world, and players have been learning from programs since.</source>
   <translation>欧米には1800年代の終わりごろから、日本語の名前と用語のまま広まりました。2016年にはプログラムのAlphaGoが、世界トップ棋士の一人であるイ・セドルを破り、それ以来、人はプログラムから学ぶようになっています。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>The rules</source>
   <translation>ルール</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Komi, handicaps and ranks</source>
   <translation>コミ、置き石、段級位</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Which board, and how long it takes</source>
   <translation>碁盤の選び方と対局時間</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Glossary</source>
   <translation>用語集</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A short history</source>
   <translation>囲碁の歴史</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>What the hints mean</source>
   <translation>ヒントの意味</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>suggested</source>
   <translation>おすすめ</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Suggested: %1.</source>
   <translation>おすすめ：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is the suggested move.</source>
   <translation>おすすめの手です。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>in atari</source>
   <translation>アタリ</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>In atari: %1.</source>
   <translation>アタリ：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>captures</source>
   <translation>石を取れる</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>You can capture on %1.</source>
   <translation>%1に打つと石を取れます。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A stone here captures.</source>
   <translation>ここに打つと石を取れます。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>caught by a ladder</source>
   <translation>シチョウで取られる</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Caught by a ladder: %1.</source>
   <translation>シチョウで取られる石：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>ladder path</source>
   <translation>シチョウの道筋</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder runs through it.</source>
   <translation>シチョウがここを通ります。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Alive for good: %1.</source>
   <translation>完全に生きている石：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>eye</source>
   <translation>眼</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Eyes: %1.</source>
   <translation>眼：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is a real eye.</source>
   <translation>本物の眼です。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>false eye</source>
   <translation>欠け眼</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>False eyes: %1.</source>
   <translation>欠け眼：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is a false eye: the stones around it are not joined.</source>
   <translation>欠け眼です。周りの石がつながっていません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>cutting point</source>
   <translation>断点</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Cutting points: %1.</source>
   <translation>断点：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is a cutting point.</source>
   <translation>断点です。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>neutral</source>
   <translation>ダメ</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Neutral points: %1.</source>
   <translation>ダメ：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is neutral: neither side can surround it.</source>
   <translation>ダメ（中立の点）です。どちらも囲うことができません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>still open</source>
   <translation>未確定</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is not settled yet.</source>
   <translation>まだ確定していません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>%1 {liberty|liberties}</source>
   <translation>呼吸点%1個</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>No ladder catches it.</source>
   <translation>シチョウでは取られません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It has no way to run.</source>
   <translation>逃げ道がありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder catches it: %1, and on to %2.</source>
   <translation>シチョウで取られます：%1、その先は%2まで。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder catches it: %1.</source>
   <translation>シチョウで取られます：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is alive: it can never be captured.</source>
   <translation>生きています。決して取られません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A problem has no hints.</source>
   <translation>問題ではヒントは出ません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Hints are off.</source>
   <translation>ヒントはオフです。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>There are no hints on the board.</source>
   <translation>盤上にヒントはありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Atari: %1 %2 {stone|stones} at %3.</source>
   <translation>アタリ：%3の%2%1子。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>That is not part of this lesson. Play on makes it a game of your own.</source>
   <translation>その操作はこのレッスンには含まれません。「続きを打つ」を選ぶと、自分の対局として打てます。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>There is no such lesson. %1</source>
   <translation>そのレッスンはありません。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>No lesson is open.</source>
   <translation>開いているレッスンはありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>That was the last one.</source>
   <translation>これで最後です。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is now a real game. You are %1.</source>
   <translation>ここからは本当の対局です。あなたは%1です。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is now a real game, for two people.</source>
   <translation>ここからは、2人で打つ本当の対局です。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Not right. Press Enter to try again.</source>
   <translation>不正解です。Enterを押して、もう一度挑戦しましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Press Enter to try again.</source>
   <translation>Enterを押して、もう一度挑戦しましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is the answer. Solve it without help to mark it done.</source>
   <translation>これが答えです。自力で解くと完了になります。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Solved.</source>
   <translation>正解です。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is the answer. This problem will come back.</source>
   <translation>これが答えです。この問題はまた出ます。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>You have finished this lesson.</source>
   <translation>このレッスンを終えました。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Press Enter to go on.</source>
   <translation>Enterで次へ進みます。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>Your wrong try is taken back.</source>
   <translation>間違えた手を戻しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is allowed, but is not what this step asks for.</source>
   <translation>ルール上は打てますが、このステップで求めている手ではありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The problem's author gave no answer to that move, and had another in mind.</source>
   <translation>その手への応手は用意されていません。作者は別の手を想定しています。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>There is nothing more to play here. Choose Next, or Play on.</source>
   <translation>ここで打つ手はもうありません。「次へ」か「続きを打つ」を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Your move is being checked.</source>
   <translation>打った手を調べています。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>There is something to play here, so do not pass yet.</source>
   <translation>まだ打つ手があります。パスはしないでください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>No engine could judge that move.</source>
   <translation>その手を判定できるエンジンがありませんでした。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Good, go on.</source>
   <translation>いいですね。続けてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The %1 group at %2 cannot live. Press it to mark it dead.</source>
   <translation>%2の%1のグループは生きられません。押して死に石の印を付けてください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The %1 group at %2 is alive. Press it to take the mark off.</source>
   <translation>%2の%1のグループは生きています。押して印を外してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Then accept the count.</source>
   <translation>その後、計算を確定してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Accept the count.</source>
   <translation>計算を確定してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Many moves will do here. Choose an open point.</source>
   <translation>ここでは多くの手が正解です。空いている点を選んでください。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>problem %1</source>
   <translation>第%1問</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 to play. The file records no answer.</source>
   <translation>%1番です。ファイルに答えは記録されていません。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>%1 to play.</source>
   <translation>%1番です。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Find a good move. Any that loses little is right.</source>
   <translation>よい手を見つけてください。損が小さければどの手でも正解です。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>The file marks no answer, so Tengen has guessed it.</source>
   <translation>ファイルに正解の印がないため、Tengenが推測しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Marked: %1.</source>
   <translation>印の位置：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>%1 has just played %2.</source>
   <translation>%1が%2に打ったところです。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>The board is now %1 by %2.</source>
   <translation>盤は%1×%2になりました。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Read, then go on.</source>
   <translation>読んだら次へ進みましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Done.</source>
   <translation>できました。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Try again.</source>
   <translation>もう一度挑戦しましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Any grade</source>
   <translation>すべての難易度</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Near my level</source>
   <translation>自分の棋力に近いもの</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>%1 kyu and harder</source>
   <translation>%1級以上</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>No problem fits these choices.</source>
   <translation>条件に合う問題はありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Choose a folder of SGF problems, or put them in %1 for every profile.</source>
   <translation>SGF形式の問題が入ったフォルダーを選んでください。%1に置くと、すべてのプロフィールで使えます。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Choose a folder of SGF problems.</source>
   <translation>SGF形式の問題が入ったフォルダーを選んでください。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Nothing is assigned to you.</source>
   <translation>出された課題はありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>The clearest mistakes of your games appear here once they are reviewed.</source>
   <translation>自分の対局を検討すると、はっきりした悪手がここに並びます。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>%1 of %2 done.</source>
   <translation>%2件中%1件完了。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/margin.c" />
   <source>That is a good move too.</source>
   <translation>それもよい手です。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/margin.c" />
   <source>That loses about %1 {point|points}.</source>
   <translation>その手は約%1目の損です。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>In the game: %1</source>
   <translation>実戦：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>That is the move of the game.</source>
   <translation>それは実戦の手です。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>There is nothing left to practise today.</source>
   <translation>今日練習するものはもうありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>Today's practice is done. Here is some more.</source>
   <translation>今日の練習は終わっています。もう少しやりましょう。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>The review lists no mistake that makes an exercise.</source>
   <translation>検討には、練習問題にできる悪手がありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>You get a problem rating after %1 more {problem|problems}.</source>
   <translation>あと%1問で、問題の棋力が出ます。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Your problem rating is %1.</source>
   <translation>問題の棋力は%1です。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>A week ago it was %1.</source>
   <translation>1週間前は%1でした。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Today's practice is done.</source>
   <translation>今日の練習は終わりました。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Today's practice: %1 of %2 done.</source>
   <translation>今日の練習：%2問中%1問が終わりました。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <location filename="../core/teach/practice/round.c" />
   <source>You have practised %1 days in a row.</source>
   <translation>%1日続けて練習しています。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>No kind of mistake stands out in your reviewed games.</source>
   <translation>検討した対局に、目立つ種類の悪手はありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Play and review a game to learn which kind of mistake costs you most.</source>
   <translation>対局して検討すると、いちばん損をしている悪手の種類がわかります。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Your costliest kind of mistake is %1: it lost %2 {point|points} in %3 {move|moves} of %4 reviewed {game|games}.</source>
   <translation>いちばん損をしている悪手は「%1」です。検討した%4局の%3手で、%2目を失いました。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>%1 of %2 solved</source>
   <translation>%2問中%1問正解</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>%1 of %2 at the first try</source>
   <translation>%2問中%1問は一度で</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>assigned</source>
   <translation>課題</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>seen before</source>
   <translation>復習</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>from your game</source>
   <translation>自分の対局から</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>once more</source>
   <translation>もう一度</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>Practice %1 of %2</source>
   <translation>練習 %2問中%1問目</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>Today's practice is done, with %1 of %2 right at the first try.</source>
   <translation>今日の練習は終わりです。%2問中%1問を一度で正解しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Capturing stones</source>
   <translation>石の取り方</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Escaping</source>
   <translation>逃げる</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Ladders</source>
   <translation>シチョウ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Nets</source>
   <translation>ゲタ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Snapbacks</source>
   <translation>ウッテガエシ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Throw-ins</source>
   <translation>ホウリコミ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Connecting</source>
   <translation>石をつなぐ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Cutting</source>
   <translation>石を切る</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/21-races.sgf" />
   <source>Capturing races</source>
   <translation>攻め合い</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Eye shapes</source>
   <translation>眼形</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Living</source>
   <translation>生きる</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/19-killing.sgf" />
   <source>Killing</source>
   <translation>殺す</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/cards/03-ko.sgf" />
   <location filename="../lessons/course/4-ko.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Ko</source>
   <translation>コウ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/cards/09-seki.sgf" />
   <location filename="../lessons/course/22-seki.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Seki</source>
   <translation>セキ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Endgame</source>
   <translation>ヨセ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>running in a ladder</source>
   <translation>シチョウを逃げる</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting stones be caught</source>
   <translation>石を取られる</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing a capture</source>
   <translation>取れる石を見逃す</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting stones be cut apart</source>
   <translation>石を切られる</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting a group die</source>
   <translation>グループを死なせる</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing a kill</source>
   <translation>殺せる石を見逃す</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>filling your own eye</source>
   <translation>自分の眼をつぶす</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>misjudging the end of the game</source>
   <translation>終局を見誤る</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>leaving a group weak</source>
   <translation>弱い石を放っておく</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing an attack</source>
   <translation>攻めを逃す</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>answering when there is no need</source>
   <translation>いらない受け</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>playing small moves</source>
   <translation>小さい手を打つ</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>giving up territory</source>
   <translation>地を損する</translation>
  </message>
  <message>
   <location filename="../core/teach/present/annotations.c" />
   <source>There is no room for more. Erase the marks first.</source>
   <translation>これ以上は入りません。先に印を消してください。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/annotations.c" />
   <source>Your marks are erased.</source>
   <translation>印を消しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Press again to show the answer.</source>
   <translation>もう一度押すと答えを表示します。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Wrong.</source>
   <translation>不正解です。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Answers and variations are shown.</source>
   <translation>答えと変化を表示します。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Right: %1.</source>
   <translation>正解：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Wrong: %1.</source>
   <translation>不正解：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Next moves: %1.</source>
   <translation>次の手：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Answers and variations are hidden.</source>
   <translation>答えと変化を隠します。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Komi %1.</source>
   <translation>コミ%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Figure %1: moves %2 to %3</source>
   <translation>第%1譜：%2手から%3手</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Figure %1: move %2</source>
   <translation>第%1譜：%2手</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>That would take more than %1 figures.</source>
   <translation>%1譜を超えてしまいます。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 {figure|figures}.</source>
   <translation>%1譜。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 {page|pages}.</source>
   <translation>%1ページ。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/pages.c" />
   <source>Name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../core/teach/print/pages.c" />
   <source>Page %1 of %2</source>
   <translation>%1 / %2ページ</translation>
  </message>
  <message>
   <location filename="../core/teach/print/printout.c" />
   <source>That would take more than %1 pages.</source>
   <translation>%1ページを超えてしまいます。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Also right: %1.</source>
   <translation>別解：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1. %2 anywhere</source>
   <translation>%1. %2 どこでも</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The file records no answer.</source>
   <translation>ファイルに答えがありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The file marks no answer, so this is a guess.</source>
   <translation>ファイルに正解の印がないため、これは推測です。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The board is %1 by %2.</source>
   <translation>盤は横%1路、縦%2路です。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Answers: %1</source>
   <translation>解答：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Answers</source>
   <translation>解答</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Name:</source>
   <translation>名前：</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {page|pages} of answers.</source>
   <translation>解答%1ページ。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {page|pages} of problems.</source>
   <translation>問題%1ページ。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Choose problems from 1 to %1, the earlier one first.</source>
   <translation>1から%1までの問題を、前のものから順に選んでください。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>At most %1 problems are printed at a time.</source>
   <translation>一度に印刷できるのは%1問までです。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>A page holds from 1 to %1 problems.</source>
   <translation>1ページに入る問題は1問から%1問までです。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {problem|problems}.</source>
   <translation>%1問。</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1, problem %2: %3</source>
   <translation>%1、第%2問：%3</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1 holds too much, so only a part is listed.</source>
   <translation>%1は内容が多すぎるため、一部だけを表示します。</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1 no longer holds this problem.</source>
   <translation>%1には、この問題はもうありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solver does not know Capture Go.</source>
   <translation>ソルバーは石取りゲームに対応していません。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>There is nothing to solve without stones of both colours.</source>
   <translation>黒と白の両方の石がないと、解くものがありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>Solving. Escape cancels.</source>
   <translation>解いています。Escで中止します。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solver has no line here.</source>
   <translation>ここにはソルバーの手順がありません。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>Solving is cancelled.</source>
   <translation>解くのを中止しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solution is hidden.</source>
   <translation>解答を隠しました。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to live with the group at %2.</source>
   <translation>%1番、%2のグループを生きる。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to kill the group at %2.</source>
   <translation>%1番、%2のグループを殺す。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to save %2.</source>
   <translation>%1番、%2を助ける。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to capture %2.</source>
   <translation>%1番、%2を取る。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to connect the stones at %2.</source>
   <translation>%1番、%2の石をつなぐ。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to cut the stones at %2.</source>
   <translation>%1番、%2の石を切る。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to win the capturing race at %2.</source>
   <translation>%1番、%2の攻め合いに勝つ。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>it becomes a ko</source>
   <translation>コウになります</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>it becomes a seki</source>
   <translation>セキになります</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 gets away</source>
   <translation>%1は逃げ切ります</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 is caught</source>
   <translation>%1は取られます</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 connects</source>
   <translation>%1はつながります</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 is cut</source>
   <translation>%1は切られます</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 wins the race</source>
   <translation>%1の攻め合い勝ちです</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 loses the race</source>
   <translation>%1の攻め合い負けです</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 lives</source>
   <translation>%1は生きます</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 dies</source>
   <translation>%1は死にます</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>If %2 plays elsewhere</source>
   <translation>%2が手を抜くと</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Worse is %1</source>
   <translation>劣る手は%1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>As good is %1</source>
   <translation>同じく良い手は%1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Nothing works</source>
   <translation>手がありません</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Nothing works, not even %1</source>
   <translation>手がなく、%1も成立しません</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>No move is needed</source>
   <translation>手を入れる必要はありません</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Best is %1</source>
   <translation>最善は%1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>proved</source>
   <translation>証明済み</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>only likely</source>
   <translation>推定のみ</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The proof tries every move on %1 {point|points} from %2 to %3, and takes the stones around them to be safe.</source>
   <translation>この証明は%2から%3までの%1点ですべての手を試し、その周りの石は安全とみなします。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The solver found no answer.</source>
   <translation>ソルバーは答えを見つけられませんでした。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>No proof was found: the fight is too large or too open.</source>
   <translation>証明は見つかりませんでした。戦いが大きすぎるか、開けすぎています。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The proof tries every answer close to the stones, until they are captured.</source>
   <translation>この証明は、石が取られるまで、その近くの応手をすべて試します。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solving.c" />
   <source>The solver had to do without the engine. %1</source>
   <translation>ソルバーはエンジンなしで解きました。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solving.c" />
   <source>The solver could not be started.</source>
   <translation>ソルバーを開始できませんでした。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Play would go on: %1.</source>
   <translation>この後の進行：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: that pass loses about %2 {point|points}.</source>
   <translation>待ってください。そのパスは約%2目の損です。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: %1 loses about %2 {point|points}.</source>
   <translation>待ってください。%1は約%2目の損です。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: that move may lose the game.</source>
   <translation>待ってください。その手は敗着になるかもしれません。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Ctrl+Z takes it back, Ctrl+J shows what follows, and Escape plays on.</source>
   <translation>Ctrl+Zで打ち直し、Ctrl+Jでこの後の進行を表示、Escapeで続行します。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Your move could not be checked. %1</source>
   <translation>着手を確認できませんでした。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>No teaching game has stopped at a mistake.</source>
   <translation>ミスで止まっている指導碁はありません。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file names no character set, and was read as %1.</source>
   <translation>ファイルに文字コードの指定がないため、%1として読み込みました。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file names the character set “%1”, but was read as %2.</source>
   <translation>ファイルには文字コード「%1」が指定されていますが、%2として読み込みました。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file holds zero bytes, which were left out.</source>
   <translation>ファイルに含まれていたヌルバイトを除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>Some characters are damaged, and are shown as “�”.</source>
   <translation>一部の文字が壊れているため、「�」で表示します。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>The board size “%1” is not one from 1 to %2.</source>
   <translation>碁盤の大きさ「%1」は、1から%2の範囲にありません。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>A handicap of “%1” has no fixed points on this board, and was left out.</source>
   <translation>置き石「%1」は、この碁盤では決まった位置がないため、除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>“%1” was not understood, and was left out.</source>
   <translation>「%1」は解釈できないため、除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>The file holds only %1 of its %2 {move|moves}, so it may have been cut short.</source>
   <translation>ファイルには%2手のうち%1手しかありません。途中で切れている可能性があります。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/reading.c" />
   <source>Any further faults of that kind are not listed.</source>
   <translation>同じ種類の不備は、以降省略します。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/unicode.c" />
   <source>The text is damaged here, or was not saved as UTF-8.</source>
   <translation>テキストがここで壊れているか、UTF-8で保存されていません。</translation>
  </message>
  <message>
   <location filename="../plugins/common-opponent/game.c" />
   <source>This opponent plays on boards of 2 to 25 lines.</source>
   <translation>この対戦相手が打てるのは、2路から25路までの碁盤です。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>The game's terms, “%1”, give points that were not added to the komi.</source>
   <translation>対局条件「%1」にある目数は、コミに加えていません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The file ends before its moves start.</source>
   <translation>手順が始まる前にファイルが終わっています。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>The game has no end mark, so it may have been cut short.</source>
   <translation>棋譜に終了の印がありません。途中で切れている可能性があります。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>Tygem game record</source>
   <translation>Tygemの棋譜</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>Reads the GIB files of the Tygem server.</source>
   <translation>TygemサーバーのGIBファイルを読み込みます。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>The result %1 was taken from the last comment.</source>
   <translation>結果%1は最後のコメントから取りました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>The header does not give the board size and the handicap.</source>
   <translation>ヘッダーに碁盤の大きさと置き石の指定がありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>WBaduk game record</source>
   <translation>WBadukの棋譜</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>Reads the NGF files of the WBaduk and Cyberoro servers.</source>
   <translation>WBadukとCyberoroのサーバーのNGFファイルを読み込みます。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <source>The project ends too soon: a part is missing.</source>
   <translation>プロジェクトが途中で終わっており、一部が欠けています。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <location filename="../plugins/format-project/read.c" />
   <source>This is not valid JSON.</source>
   <translation>正しいJSONではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <source>A text holds a character code that is not allowed.</source>
   <translation>テキストに、使用できない文字が含まれています。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/plugin.c" />
   <source>Tengen project</source>
   <translation>Tengenプロジェクト</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/plugin.c" />
   <source>Holds a game with all of its state, so that it can go on elsewhere.</source>
   <translation>対局をすべての状態とともに保存し、別の環境で続きを打てるようにします。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>In node %1, “%2” is not a name with a text or a list of texts.</source>
   <translation>ノード%1の「%2」は、テキストまたはテキストのリストを値に持つ名前ではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The state of node %1 is not an object whose names start with a small letter.</source>
   <translation>ノード%1の状態が、小文字で始まる名前だけを持つオブジェクトではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The parent of node %1 is not the number of one earlier node.</source>
   <translation>ノード%1の親が、それより前のノードの番号ではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>Node %1 is not a JSON object.</source>
   <translation>ノード%1はJSONオブジェクトではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>In node %1, “%2” is not known.</source>
   <translation>ノード%1の「%2」は不明な項目です。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project has no list of nodes.</source>
   <translation>プロジェクトにノードのリストがありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>This is JSON, but not a Tengen project.</source>
   <translation>JSONですが、Tengenプロジェクトではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project's version is not a whole number from 1 up.</source>
   <translation>プロジェクトのバージョンが1以上の整数ではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>It was saved by a newer Tengen: its format is version %1, and this Tengen reads up to version %2.</source>
   <translation>より新しいTengenで保存されています。形式のバージョンは%1ですが、このTengenが読めるのはバージョン%2までです。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project gives “%1” twice.</source>
   <translation>プロジェクトに「%1」が2回指定されています。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>“%1” is not known, and was left out.</source>
   <translation>「%1」は不明な項目のため、除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>This is not a Tengen project.</source>
   <translation>Tengenプロジェクトではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>There is more text after the end of the project.</source>
   <translation>プロジェクトの終わりの後に、余分なテキストがあります。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project does not give its version.</source>
   <translation>プロジェクトにバージョンの指定がありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>Fox writes a komi of “%1” for an even game. %2 {point|points} is a guess.</source>
   <translation>野狐は互先のコミを「%1」と書きます。%2目は推測です。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The komi “%1” was read as %2 {point|points}.</source>
   <translation>コミ「%1」は%2目として読み込みました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The value of KO was taken as a komi of %1 {point|points}.</source>
   <translation>KOの値を、コミ%1目として扱いました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The result “%1” is in stones of two points each, and was read as %2.</source>
   <translation>結果「%1」は1子を2目とする単位なので、%2と読みました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/plugin.c" />
   <source>SGF game record</source>
   <translation>SGF棋譜</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/plugin.c" />
   <source>The Smart Game Format, which nearly every Go program reads.</source>
   <translation>ほぼすべての囲碁ソフトで読める、Smart Game Formatです。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>The point “%1” was read as “%2”.</source>
   <translation>点「%1」は「%2」として読み込みました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>The handicap stones are not given, and were put on the usual points.</source>
   <translation>置き石の位置の指定がないため、通常の位置に置きました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>“%1” was read as a list of points.</source>
   <translation>「%1」は点のリストとして読み込みました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “]” is missing here.</source>
   <translation>ここに「]」がありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The file ends inside this value.</source>
   <translation>この値の途中でファイルが終わっています。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>This “]” was taken as part of the text.</source>
   <translation>この「]」はテキストの一部として扱いました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The property “%1” was read as %2.</source>
   <translation>プロパティ「%1」は%2として読み込みました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “;” is missing here.</source>
   <translation>ここに「;」がありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>“%1” is not SGF, and was left out.</source>
   <translation>「%1」はSGFではないため、除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “(” is missing here.</source>
   <translation>ここに「(」がありません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The game's last “)” is missing, so the file may have been cut short.</source>
   <translation>棋譜の最後の「)」がありません。ファイルが途中で切れている可能性があります。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>Text outside the game was left out: “%1”</source>
   <translation>棋譜の外側のテキストを除外しました：「%1」</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>It holds no game of Go, but a record of another board game.</source>
   <translation>囲碁ではなく、別のボードゲームの記録です。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/size.c" />
   <source>The board size “%1” was read as %2.</source>
   <translation>碁盤の大きさ「%1」は%2として読み込みました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/write.c" />
   <source>Properties with names that SGF does not allow, such as “%1”, were left out.</source>
   <translation>「%1」など、SGFで使えない名前のプロパティを除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/write.c" />
   <source>Values that SGF does not allow, such as “%1” for %2, were kept under private names, such as XX%2.</source>
   <translation>%2の「%1」のようにSGFで許されない値は、XX%2のような独自の名前で残しました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>A diagram of a variation was left out.</source>
   <translation>変化図を除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The variations of a review were left out.</source>
   <translation>検討の変化を除外しました。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The moves are encrypted, and cannot be read.</source>
   <translation>手順が暗号化されているため、読み込めません。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>Pandanet game record</source>
   <translation>パンダネットの棋譜</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>Reads the UGF and UGI files of Pandanet and Japanese newspapers.</source>
   <translation>パンダネットや日本の新聞社のUGFファイルとUGIファイルを読み込みます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/analysis.c" />
   <source>%1 gave no analysis.</source>
   <translation>%1が解析結果を返しませんでした。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/analysis.c" />
   <source>%1 has neither kata-analyze nor lz-analyze.</source>
   <translation>%1は、kata-analyzeにもlz-analyzeにも対応していません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>The command has a quote that is not closed.</source>
   <translation>コマンドに、閉じていない引用符があります。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>No program called "%1" is installed.</source>
   <translation>「%1」というプログラムはインストールされていません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>There is no file at %1.</source>
   <translation>%1にファイルがありません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>The name %1 does not tell which engine it is. Choose KataGo as the engine if it is that, or else give its whole command.</source>
   <translation>%1という名前からはエンジンの種類が分かりません。KataGoならエンジンにKataGoを選び、そうでなければコマンド全体を入力してください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>None of GNU Go, Pachi and KataGo is installed. Install one, or set the command of another engine.</source>
   <translation>GNU Go、Pachi、KataGoのいずれもインストールされていません。どれかをインストールするか、別のエンジンのコマンドを設定してください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 does not answer GTP commands. Check its arguments. It said: %3</source>
   <translation>%1がGTPコマンドに応答しません。引数を確認してください。出力：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 does not answer GTP commands. Check its arguments.</source>
   <translation>%1がGTPコマンドに応答しません。引数を確認してください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 was stopped before it had started. It said: %3</source>
   <translation>%1は起動する前に止められました。出力：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 was stopped before it had started.</source>
   <translation>%1は起動する前に止められました。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 did not answer in time.</source>
   <translation>%1が時間内に応答しませんでした。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 sent far more than a response can hold.</source>
   <translation>%1が、応答の上限を大きく超えるデータを送ってきました。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 crashed (signal %2). It said: %3</source>
   <translation>%1がクラッシュしました（シグナル%2）。出力：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 crashed (signal %2).</source>
   <translation>%1がクラッシュしました（シグナル%2）。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 ended with status %2. It said: %3</source>
   <translation>%1がステータス%2で終了しました。出力：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 ended with status %2.</source>
   <translation>%1がステータス%2で終了しました。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 refused "%2": %3.</source>
   <translation>%1が「%2」を拒否しました：%3。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 would resign, but that is switched off, so it passes.</source>
   <translation>%1は投了しようとしましたが、投了しない設定のためパスします。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 answered %2, which these rules do not allow.</source>
   <translation>%1の応答は%2でしたが、このルールでは打てません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 answered "%2", which is no move on this board.</source>
   <translation>%1の応答は「%2」でしたが、この碁盤での手ではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 first answered %2, which these rules do not allow.</source>
   <translation>%1の最初の応答は%2でしたが、このルールでは打てません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine was started again.</source>
   <translation>エンジンを再起動しました。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The first that is installed</source>
   <translation>最初に見つかったもの</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Engine</source>
   <translation>エンジン</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Program</source>
   <translation>プログラム</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine's program file. Empty to look for an installed one.</source>
   <translation>エンジンのプログラムファイル。空欄ならインストール済みのものを探します。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Model</source>
   <translation>モデル</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>KataGo's network file. Empty for the one that came with it.</source>
   <translation>KataGoのネットワークファイル。空欄なら付属のものを使います。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Configuration</source>
   <translation>設定ファイル</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>KataGo's configuration file. Empty for built-in settings.</source>
   <translation>KataGoの設定ファイル。空欄なら内蔵の設定を使います。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Or a command</source>
   <translation>またはコマンド</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Any GTP program and its arguments, in place of all the above. Put quotes around a path with spaces.</source>
   <translation>上のすべての代わりに使う、任意のGTPプログラムと引数。空白を含むパスは引用符で囲みます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Seconds a move</source>
   <translation>1手の時間（秒）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>0 leaves it to the engine.</source>
   <translation>0にするとエンジンに任せます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine's own</source>
   <translation>エンジン本来の強さ</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Another Go program on this computer plays, at its own strength.</source>
   <translation>このコンピューターにある別の囲碁プログラムが、本来の強さで打ちます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>GTP engine</source>
   <translation>GTPエンジン</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Runs another Go program, such as GNU Go, Pachi or KataGo.</source>
   <translation>GNU Go、Pachi、KataGoなど、別の囲碁プログラムを動かします。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Captures: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>石を取る手：%1回確認、ボーナス%2（最大%3）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Atari saves: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>アタリから助ける手：%1回確認、ボーナス%2（最大%3）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Ladder chases: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>シチョウで追う手：%1回確認、ボーナス%2（最大%3）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book in %1 cannot be read, so it counts as empty.</source>
   <translation>%1の学習帳を読み込めないため、空として扱います。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book in %1 cannot be written.</source>
   <translation>%1の学習帳に書き込めません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book: it likes a tactic more each time you play it.</source>
   <translation>学習帳：あなたがある手筋を使うほど、この対戦相手もその手筋を好むようになります。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Learn from my games</source>
   <translation>自分との対局から学習させる</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>It comes to like the tactics that you play against it.</source>
   <translation>あなたが使った手筋を好むようになります。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Instant</source>
   <translation>即答</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Answers at once, by rules of thumb.</source>
   <translation>経験則に従って、すぐに打ちます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Heuristic</source>
   <translation>ヒューリスティック</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Plays by rules of thumb, and keeps a lesson book of its opponents' tactics.</source>
   <translation>経験則に従って打ち、相手の手筋を学習帳に記録します。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server refused the key in %2 (HTTP %1).</source>
   <translation>モデルのサーバーが%2のキーを拒否しました（HTTP %1）。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server wants a key (HTTP %1). Put it in the environment variable %2, and start Tengen again.</source>
   <translation>モデルのサーバーにはキーが必要です（HTTP %1）。環境変数%2に設定して、Tengenを起動し直してください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has had too many requests (HTTP %1). It asks you to wait %2 {second|seconds}.</source>
   <translation>モデルのサーバーへのリクエストが多すぎます（HTTP %1）。%2秒待つよう求められています。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>What %2 sent is not a chat reply (HTTP %1).%3</source>
   <translation>%2から届いたのは、チャットの応答ではありません（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has had too many requests (HTTP %1).%3</source>
   <translation>モデルのサーバーへのリクエストが多すぎます（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has a fault of its own (HTTP %1).%3</source>
   <translation>モデルのサーバー側で障害が発生しています（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The server at %2 refused the request (HTTP %1).%3</source>
   <translation>%2のサーバーがリクエストを拒否しました（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>%2 has moved (HTTP %1). Tengen talks only to the address that you set.%3</source>
   <translation>%2は移転しています（HTTP %1）。Tengenは、設定されたアドレスとしか通信しません。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's reply was cut off or damaged: it is not JSON.</source>
   <translation>モデルの応答は途中で切れたか壊れており、JSONではありません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>No model is set. Give the address of its server in this opponent's options, or with --set address=… on the command line.</source>
   <translation>モデルが設定されていません。サーバーのアドレスを、この対戦相手のオプションか、コマンドラインの --set address=… で指定してください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's address must start with http:// or https://, and then name a server.</source>
   <translation>モデルのアドレスは http:// か https:// で始め、続けてサーバー名を書いてください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>%1 holds a character that no key has.</source>
   <translation>%1に、キーには使われない文字が含まれています。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>libcurl did not start.</source>
   <translation>libcurlを起動できませんでした。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's reply is larger than the limit of %1 MB.</source>
   <translation>モデルの応答が上限の%1 MBを超えています。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model had not answered when it was told to stop.</source>
   <translation>停止を指示した時点で、モデルはまだ応答していませんでした。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model did not answer within %1 {second|seconds}.</source>
   <translation>モデルが%1秒以内に応答しませんでした。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>Nothing answers at %1. Is the model's server running?</source>
   <translation>%1から応答がありません。モデルのサーバーは動いていますか？</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's reply was cut off: its server hung up too early.</source>
   <translation>サーバーが途中で接続を切ったため、モデルの応答が途切れました。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The request to %1 failed: %2.</source>
   <translation>%1へのリクエストに失敗しました：%2。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>The model's own</source>
   <translation>モデルの既定</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>No thinking</source>
   <translation>思考なし</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Minimal effort</source>
   <translation>最小限</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Low effort</source>
   <translation>低</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Medium effort</source>
   <translation>中</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>High effort</source>
   <translation>高</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Very high effort</source>
   <translation>非常に高い</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Server address</source>
   <translation>サーバーのアドレス</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Each position is sent there. For llama.cpp on this computer it is initially http://localhost:8080. A key goes in the environment variable TENGEN_MODEL_KEY.</source>
   <translation>各局面がそこへ送られます。このコンピューターのllama.cppなら、初期値は http://localhost:8080 です。キーは環境変数TENGEN_MODEL_KEYに入れます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Model name</source>
   <translation>モデル名</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Needed if the server has several, as Ollama does.</source>
   <translation>Ollamaのように、サーバーに複数のモデルがある場合に必要です。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tries for each move</source>
   <translation>1手あたりの試行回数</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Seconds for each try</source>
   <translation>1回の試行の時間（秒）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tokens for each answer</source>
   <translation>1回の応答のトークン数</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Reasoning effort</source>
   <translation>推論の強さ</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>For a model that thinks before it answers. Automatic asks it to think less once that leaves no room for its answer.</source>
   <translation>答える前に考えるモデル向けです。自動では、思考で答えの余地がなくなると、考える量を減らすよう求めます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>More tokens for thinking</source>
   <translation>思考用の追加トークン</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Temperature, in percent</source>
   <translation>温度（パーセント）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tactical guard</source>
   <translation>戦術ガード</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Refuses a few kinds of blunder, and a hasty pass.</source>
   <translation>数種類の大きなミスと、早すぎるパスを防ぎます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Language model</source>
   <translation>言語モデル</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>It plays as well or as badly as the model that you give it.</source>
   <translation>強さは、指定したモデル次第です。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Asks a language model, on a server whose address you give.</source>
   <translation>指定したアドレスのサーバーで動く言語モデルに、手を尋ねます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/reasoning.c" />
   <source>This model takes no temperature, so that option is not used.</source>
   <translation>このモデルは温度を受け付けないため、そのオプションは使いません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/reasoning.c" />
   <source>The model's thinking left no room for its answer, so it is asked to think less. Its options have a reasoning effort.</source>
   <translation>モデルの思考で答えの余地がなくなったため、考える量を減らすよう求めます。オプションに推論の強さがあります。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer was cut off at the limit of %2 tokens: "%1"</source>
   <translation>%3回試しましたが、モデルは打てる手を返しませんでした。最後の応答は上限の%2トークンで途切れました：「%1」</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer names no move: "%1"</source>
   <translation>%3回試しましたが、モデルは打てる手を返しませんでした。最後の応答には手がありません：「%1」</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its thinking used up all %2 tokens. Lower its reasoning effort, or give it more tokens for thinking.</source>
   <translation>モデルは%3回試しても合法手を返しませんでした。思考で%2トークンを使い切りました。推論の強さを下げるか、思考用のトークンを増やしてください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is off the board: "%1"</source>
   <translation>%3回試しましたが、モデルは打てる手を返しませんでした。最後の応答は盤外です：「%1」</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which is taken: "%1"</source>
   <translation>%3回試しましたが、モデルは打てる手を返しませんでした。最後の応答の%2には、すでに石があります：「%1」</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which is suicide: "%1"</source>
   <translation>%3回試しましたが、モデルは打てる手を返しませんでした。最後の応答の%2は自殺手です：「%1」</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which the ko rule bars: "%1"</source>
   <translation>%3回試しましたが、モデルは打てる手を返しませんでした。最後の応答の%2は、コウのルールで打てません：「%1」</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Beginner</source>
   <translation>入門</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Knows a few rules of thumb and tries random games, with no plan.</source>
   <translation>わずかな経験則とランダムな試し打ちだけで、方針を持たずに打ちます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Easy</source>
   <translation>やさしい</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Plays natural moves but hardly looks ahead, so a new player can win.</source>
   <translation>自然な手を打ちますが、ほとんど先を読まないので、初心者でも勝てます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Medium</source>
   <translation>ふつう</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Looks a few moves ahead and punishes simple mistakes.</source>
   <translation>数手先を読み、簡単なミスをとがめます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Hard</source>
   <translation>強い</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Reads fights with care, and is a real test on small boards.</source>
   <translation>戦いを丁寧に読みます。小さい碁盤では手ごわい相手です。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Expert</source>
   <translation>達人</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Thinks for up to three seconds with all of this computer's cores.</source>
   <translation>このコンピューターのすべてのコアを使って、最長3秒考えます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <location filename="../plugins/opponent-network/levels.c" />
   <source>This opponent has no level called %1.</source>
   <translation>この対戦相手に、%1というレベルはありません。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/plugin.c" />
   <source>Monte Carlo</source>
   <translation>モンテカルロ</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/plugin.c" />
   <source>Chooses its moves by playing many quick games to the end.</source>
   <translation>終局までの試し打ちを高速に何度も繰り返して、手を選びます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Adaptive</source>
   <translation>自動調整</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays at your own rank, and follows it as it changes.</source>
   <translation>あなたと同じ棋力で打ち、棋力の変化に合わせます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 1</source>
   <translation>レベル1</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>For your first week: it often overlooks your last move.</source>
   <translation>始めたばかりの方向けです。直前の手をよく見落とします。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 2</source>
   <translation>レベル2</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Follows you around the board, and misses many threats.</source>
   <translation>相手の打つところについて回り、狙いの多くを見落とします。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 3</source>
   <translation>レベル3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays loosely, and misses some threats.</source>
   <translation>緩い手が多く、狙いをときどき見落とします。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 4</source>
   <translation>レベル4</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays natural moves, with a slip now and then.</source>
   <translation>自然な手を打ちますが、たまにミスをします。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 5</source>
   <translation>レベル5</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays one of the moves that look best, without looking ahead.</source>
   <translation>先を読まずに、良さそうな手の中から一つを打ちます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 6</source>
   <translation>レベル6</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Looks a few moves ahead.</source>
   <translation>数手先まで読みます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 7</source>
   <translation>レベル7</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads out short fights.</source>
   <translation>短い戦いは読み切ります。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 8</source>
   <translation>レベル8</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads fights with care.</source>
   <translation>戦いを丁寧に読みます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 9</source>
   <translation>レベル9</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads long fights, and compares many moves.</source>
   <translation>長い戦いを読み、多くの手を比べます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 10</source>
   <translation>レベル10</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/net/weights.c" />
   <source>The network in %1 is for another version of Tengen. Install Tengen again.</source>
   <translation>%1のネットワークは別のバージョンのTengen用です。Tengenをインストールし直してください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/net/weights.c" />
   <source>The network in %1 is damaged. Install Tengen again.</source>
   <translation>%1のネットワークは壊れています。Tengenをインストールし直してください。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/plugin.c" />
   <source>Neural network</source>
   <translation>ニューラルネットワーク</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/plugin.c" />
   <source>The strongest built-in opponent: a small neural network that runs on this computer.</source>
   <translation>内蔵の対戦相手の中で最も強い、このコンピューター上で動く小さなニューラルネットワークです。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a beginner of this rank, mistakes included.</source>
   <translation>この段級位の初心者のように、ミスも含めて打ちます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a casual player of this rank, mistakes included.</source>
   <translation>この段級位の愛好家のように、ミスも含めて打ちます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a club player of this rank, mistakes included.</source>
   <translation>この段級位の碁会所の常連のように、ミスも含めて打ちます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like an amateur of this rank, and reads a little ahead.</source>
   <translation>この段位のアマチュアのように打ち、少し先も読みます。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>30 kyu</source>
   <translation>30級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>29 kyu</source>
   <translation>29級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>28 kyu</source>
   <translation>28級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>27 kyu</source>
   <translation>27級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>26 kyu</source>
   <translation>26級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>25 kyu</source>
   <translation>25級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>24 kyu</source>
   <translation>24級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>23 kyu</source>
   <translation>23級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>22 kyu</source>
   <translation>22級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>21 kyu</source>
   <translation>21級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>20 kyu</source>
   <translation>20級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>19 kyu</source>
   <translation>19級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>18 kyu</source>
   <translation>18級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>17 kyu</source>
   <translation>17級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>16 kyu</source>
   <translation>16級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>15 kyu</source>
   <translation>15級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>14 kyu</source>
   <translation>14級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>13 kyu</source>
   <translation>13級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>12 kyu</source>
   <translation>12級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>11 kyu</source>
   <translation>11級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>10 kyu</source>
   <translation>10級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>9 kyu</source>
   <translation>9級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>8 kyu</source>
   <translation>8級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>7 kyu</source>
   <translation>7級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>6 kyu</source>
   <translation>6級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>5 kyu</source>
   <translation>5級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>4 kyu</source>
   <translation>4級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>3 kyu</source>
   <translation>3級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>2 kyu</source>
   <translation>2級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>1 kyu</source>
   <translation>1級</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>1 dan</source>
   <translation>1段</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>2 dan</source>
   <translation>2段</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>3 dan</source>
   <translation>3段</translation>
  </message>
  <message>
   <location filename="../plugins/referee/referee.c" />
   <source>A lone stone would be lifted at once, and change nothing.</source>
   <translation>石1つだけではすぐに取り除かれ、何も変わりません。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-aga/rules.c" />
   <source>American (AGA)</source>
   <translation>アメリカ（AGA）</translation>
  </message>
  <message>
   <location filename="../plugins/rules-aga/rules.c" />
   <source>No position may return with the same side to move. Suicide is not allowed.</source>
   <translation>同じ手番で同じ局面に戻すことはできません。自殺手は禁止です。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-capture/rules.c" />
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Capture Go</source>
   <translation>石取りゲーム</translation>
  </message>
  <message>
   <location filename="../plugins/rules-capture/rules.c" />
   <source>The first capture wins. A good first lesson.</source>
   <translation>先に石を取ったほうが勝ちです。最初の練習に向いています。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-ing/rules.c" />
   <source>Ing</source>
   <translation>応氏</translation>
  </message>
  <message>
   <location filename="../plugins/rules-ing/rules.c" />
   <source>Suicide is allowed. Black wins a level count, unless there is a handicap.</source>
   <translation>自殺手が許されます。置き碁でなければ、同点は黒の勝ちです。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-new-zealand/rules.c" />
   <source>New Zealand</source>
   <translation>ニュージーランド</translation>
  </message>
  <message>
   <location filename="../plugins/rules-new-zealand/rules.c" />
   <source>Suicide is allowed. No position may return with the same side to move.</source>
   <translation>自殺手を認めます。同じ手番で同じ局面に戻すことはできません。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-simple-ko/rules.c" />
   <source>Japanese and Korean</source>
   <translation>日本・韓国</translation>
  </message>
  <message>
   <location filename="../plugins/rules-simple-ko/rules.c" />
   <source>A ko may not be retaken at once. Suicide is not allowed.</source>
   <translation>コウはすぐに取り返せません。自殺手は禁止です。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-superko/rules.c" />
   <source>Chinese</source>
   <translation>中国</translation>
  </message>
  <message>
   <location filename="../plugins/rules-superko/rules.c" />
   <source>No earlier position of the whole board may return. Suicide is not allowed.</source>
   <translation>盤全体を以前と同じ局面に戻すことはできません。自殺手は禁止です。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-tromp-taylor/rules.c" />
   <source>Tromp-Taylor</source>
   <translation>トロンプ・テイラー</translation>
  </message>
  <message>
   <location filename="../plugins/rules-tromp-taylor/rules.c" />
   <source>Suicide is allowed. No earlier position of the whole board may return.</source>
   <translation>自殺手が許されます。盤全体の以前の局面を繰り返すことはできません。</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>%1: %2 {stone|stones} + %3 {point|points} = %4</source>
   <translation>%1：石%2 + 地%3 = %4</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Dead stones, counted as empty points: %1 %b, %2 %w</source>
   <translation>空点として数える死に石：%b%1子、%w%2子</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Whole board: %1 %b + %2 %w + %3 neutral = %4</source>
   <translation>盤全体：%b%1 + %w%2 + ダメ%3 = %4</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>%W's total: %1 + %2 komi + %4 for the handicap = %3</source>
   <translation>%Wの合計：%1 + コミ%2 + 置き石の補償%4 = %3</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>%W's total: %1 + %2 komi = %3</source>
   <translation>%Wの合計：%1 + コミ%2 = %3</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Area</source>
   <translation>石と地</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Each side counts its stones and the empty points that it surrounds.</source>
   <translation>それぞれ、自分の石と、囲んだ空点を数えます。</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>%1: %2 {point|points} + %3 {prisoner|prisoners} + %4 dead {stone|stones} = %5</source>
   <translation>%1：地%2 + アゲハマ%3 + 死に石%4 = %5</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Surrounded in seki, but counted where this game was played: %1 {point|points}</source>
   <translation>セキの中の地ですが、この対局が打たれた所では数えます：%1目</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Surrounded in seki, and so neutral: %1 {point|points}</source>
   <translation>セキの中にあるため地にならない点：%1目</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Whole board: %1 %b + %2 %w + %3 neutral + %4 living {stone|stones} = %5</source>
   <translation>盤全体：%b地%1 + %w地%2 + ダメ%3 + 生きている石%4 = %5</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Territory</source>
   <translation>地とアゲハマ</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Each side counts the empty points that it surrounds, and its prisoners.</source>
   <translation>それぞれ、囲んだ空点と、アゲハマを数えます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>Liberties</source>
   <translation>呼吸点</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>The empty points next to a stone, along the lines, are its liberties. Black on E5 has 4. White in the corner on A1 has only 2: A2 and B1. Play on one of those two.</source>
   <translation>線に沿って石と隣り合う空いた点を、呼吸点といいます。E5の黒には4つあります。隅のA1の白には、A2とB1の2つしかありません。そのどちらかに打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>The White stone has 1 liberty left.</source>
   <translation>白石の呼吸点は、残り1つです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>White passes, to let you finish. Fill the last liberty, B1.</source>
   <translation>最後まで試せるように、白はパスします。最後の呼吸点、B1をふさぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>A stone with no liberty is captured, and leaves the board.</source>
   <translation>呼吸点がなくなった石は取られ、盤から取り除かれます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>White passes, to let you finish. Fill the last liberty, A2.</source>
   <translation>最後まで試せるように、白はパスします。最後の呼吸点、A2をふさぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>Capturing comes first</source>
   <translation>取るのが先</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>C9 has no empty neighbour, so a Black stone there seems to have no liberty. But it is also the last liberty of the White stones on A9 and B9. Play C9.</source>
   <translation>C9の隣には空点がないので、黒石を置いても呼吸点がないように見えます。しかしそこは、A9とB9の白石の最後の呼吸点でもあります。C9に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>The two White stones come off first, which gives your stone a liberty on B9. That is why the move is not suicide.</source>
   <translation>先に2つの白石が取り除かれるので、あなたの石にはB9に呼吸点ができます。だから、この手は自殺手ではありません。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>White joins the two stones to the others, and they are safe.</source>
   <translation>白は2つの石をほかの石につなぎ、安全になりました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>You are White. Black has just captured your stone on D6 by playing E6. Try to capture back at once on D6.</source>
   <translation>あなたは白です。黒がE6に打って、D6のあなたの石を取ったところです。すぐにD6に打って、取り返してみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>That would bring back the position before the capture, and could go on for ever. This is a ko, and the rule against any repeat is called superko. Make a threat first: put the Black stone on G3 in atari, at H3.</source>
   <translation>それでは取られる前の局面に戻り、いつまでも続いてしまいます。この形がコウで、同じ局面の繰り返しをすべて禁じるルールをスーパーコウといいます。まずコウダテを打ちましょう。H3に打って、G3の黒石をアタリにします。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>That threatens to capture G3.</source>
   <translation>次にG3を取るぞ、という手です。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Black saves the stone. Now try D6 again.</source>
   <translation>黒は石を助けました。もう一度D6に打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Now it is allowed: two more stones are on the board, so the position is a new one. And now it is Black who may not retake at once.</source>
   <translation>今度は打てます。盤上の石が2つ増えて、新しい局面になったからです。そして次は、黒がすぐには取り返せません。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Black plays elsewhere too, though filling D6 would have ended the ko. Now try D6 again.</source>
   <translation>黒はD6を埋めればコウを解消できましたが、ほかの場所に打ちました。もう一度D6に打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>Suicide</source>
   <translation>自殺手</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>White stones stand on all four sides of E5, and each has other liberties. Try to play on E5.</source>
   <translation>E5の上下左右に白石があり、どの石にもほかに呼吸点があります。E5に打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>Your stone would have no liberty and would capture nothing. That is suicide, and is not allowed.</source>
   <translation>あなたの石には呼吸点がなく、何も取れません。これは自殺手で、打つことはできません。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>The same holds for a group. Your stone on A1 has one liberty, B1. Try to play there.</source>
   <translation>グループでも同じです。A1のあなたの石の呼吸点は、B1だけです。そこに打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>The two stones together would have no liberty, so this is suicide too.</source>
   <translation>2つの石を合わせても呼吸点がないので、これも自殺手です。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>Atari</source>
   <translation>アタリ</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>The White stone on E5 has two liberties, E4 and F5. Fill one of them.</source>
   <translation>E5の白石には、E4とF5の2つの呼吸点があります。どちらかをふさぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>White has one liberty left. That is atari: a threat to capture with the next move.</source>
   <translation>白の呼吸点は残り1つです。これがアタリで、次の手で取れる状態です。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>Now your own stone on E5 is in atari. Save it: add a stone on its last liberty, E4.</source>
   <translation>今度は、E5のあなたの石がアタリです。最後の呼吸点のE4に石を足して、助けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>The two stones are one group, and it has three liberties.</source>
   <translation>2つの石が1つのグループになり、呼吸点は3つになりました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White fills the last liberty, and your stone is gone.</source>
   <translation>白に最後の呼吸点をふさがれ、石を取られてしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>A longer cycle</source>
   <translation>もっと長い繰り返し</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>A position can also come back after more than two moves. Your stone on B1 is about to start such a cycle. Add a stone on A1.</source>
   <translation>3手以上たってから、同じ局面に戻ることもあります。B1のあなたの石から、そんな繰り返しが始まります。A1に石を足しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>Your two stones have one liberty, C1.</source>
   <translation>あなたの2つの石の呼吸点は、C1だけです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>White captures two, so this is no ordinary ko. The stone on C1 is in atari. Try to capture it on B1.</source>
   <translation>白が取った石は2つなので、ふつうのコウではありません。C1の石はアタリです。B1に打って取ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>The board would be exactly as it was three moves ago. No position may come back, however long the cycle: this rule is called superko.</source>
   <translation>盤面が3手前とまったく同じになってしまいます。繰り返しがどんなに長くても、同じ局面には戻せません。このルールをスーパーコウといいます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Two eyes</source>
   <translation>二眼</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Your group in the lower left is surrounded, and holds three empty points: A1, B1 and C1. Split them into two separate eyes by playing in the middle.</source>
   <translation>左下のあなたのグループは囲まれていて、中にA1、B1、C1の3つの空点があります。真ん中に打って、2つの眼に分けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>A1 and C1 are two eyes.</source>
   <translation>A1とC1で、眼が2つできました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>White takes the middle point. You can no longer make two eyes, so the group will be captured.</source>
   <translation>白に真ん中を打たれました。もう二眼は作れないので、このグループは取られてしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Now you are White. To capture that group you must fill both A1 and C1. Try either.</source>
   <translation>今度はあなたが白です。このグループを取るには、A1とC1の両方をふさぐ必要があります。どちらかに打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Black would still have the other eye, so your stone captures nothing. White can never fill both, and a group with two eyes lives for ever.</source>
   <translation>黒にはもう一方の眼が残るので、あなたの石は何も取れません。白が両方をふさぐことはできないため、二眼のあるグループはずっと生きています。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>A false eye</source>
   <translation>欠け眼</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>White seems to have two eyes, A1 and C1. But the stone on D1 is not joined to the others, as you hold the diagonal point D2. Put it in atari at E1.</source>
   <translation>白にはA1とC1の二眼があるように見えます。しかし、斜めのD2にあなたの石があるので、D1の石はほかの石とつながっていません。E1に打ってアタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>To save that stone, White had to fill C1. It was a false eye. Only A1 is left: capture there.</source>
   <translation>その石を助けるため、白はC1を埋めるしかありませんでした。欠け眼だったのです。残るはA1だけです。そこに打って取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>An eye is real only if the stones around it cannot be put in atari separately.</source>
   <translation>周りの石が別々にアタリにされない場合だけ、本物の眼になります。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>Your group at the lower edge and the three White stones inside it share two liberties, A1 and E1, and have no others. See what happens if you attack: play on one of them.</source>
   <translation>下辺のあなたのグループと、その中の3つの白石は、A1とE1の2つの呼吸点を共有していて、ほかに呼吸点はありません。攻めるとどうなるか、どちらかに打って確かめましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White is in atari, but so are you.</source>
   <translation>白はアタリですが、あなたもアタリです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White captures first. Whoever fills a shared liberty loses stones.</source>
   <translation>白が先に取ります。共有の呼吸点をふさいだほうが、石を取られるのです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White cannot attack either: you would capture four stones, and have room for two eyes. So leave A1 and E1 alone. Play elsewhere, or pass.</source>
   <translation>白も攻められません。攻めればあなたが4つの石を取り、二眼を作る広さができるからです。A1とE1はそのままにして、ほかの場所に打つか、パスしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>Both groups live without two eyes. This is seki, and the two shared points count for nobody.</source>
   <translation>どちらのグループも、二眼なしで生きています。これがセキです。共有する2つの点は、どちらの地にもなりません。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White captures your whole group.</source>
   <translation>白にグループ全体を取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>A ladder, and its breaker</source>
   <translation>シチョウとシチョウアタリ</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>The White stone on D4 has two liberties. Put it in atari at E4. When it runs, give atari again from in front, and drive it in a zigzag to the edge. This is a ladder.</source>
   <translation>D4の白石の呼吸点は2つです。E4に打ってアタリにしましょう。逃げたら前に回ってまたアタリをかけ、ジグザグに盤の端まで追います。これがシチョウです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has two liberties again. Give atari so that it stays that way.</source>
   <translation>白の呼吸点は、また2つです。それ以上増やさせないように、アタリをかけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has one liberty left. Capture.</source>
   <translation>白の呼吸点は残り1つです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>At the edge there is nowhere left to turn, and the whole group is captured.</source>
   <translation>盤の端ではもう曲がる先がなく、グループ全体が取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White cannot run any further, and the whole group is lost.</source>
   <translation>白はこれ以上逃げられず、グループ全体が取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has three liberties now, and is out. Give atari from the other side.</source>
   <translation>白の呼吸点が3つになり、逃げられてしまいました。反対側からアタリをかけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Now White chases you in the same way, but you have a stone on B2, in the ladder's path. Run from atari, starting on D3.</source>
   <translation>今度は、白が同じように追ってきます。ただし、シチョウの道筋のB2にあなたの石があります。まずD3に打って、アタリから逃げましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Atari again. Run on, to C3.</source>
   <translation>またアタリです。続けてC3へ逃げましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Atari again. Run on, to C2.</source>
   <translation>またアタリです。続けてC2へ逃げましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>You have joined the stone on B2 and have three liberties. A stone in the path is a ladder breaker. Before you start a ladder or run in one, follow its path.</source>
   <translation>B2の石とつながり、呼吸点が3つになりました。道筋にあるこのような石を、シチョウアタリといいます。シチョウは、追う前にも逃げる前にも、道筋をたどって確かめましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White captures the stones.</source>
   <translation>白に石を取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White captures the stone.</source>
   <translation>白に石を取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>A net</source>
   <translation>ゲタ</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>You want to capture the White stone on D4. A ladder fails, because White has a breaker on G7. Do not give atari: block both ways out at once, on E5.</source>
   <translation>D4の白石を取りたい場面です。G7に白のシチョウアタリがあるので、シチョウでは取れません。アタリはかけずにE5に打って、2つの逃げ道を同時にふさぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White pushes at the net. Block on D6.</source>
   <translation>白が出ようとしてきました。D6に打って止めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White tries the other gap, and has one liberty. Capture on F4.</source>
   <translation>白はもう一方のすき間に出ましたが、呼吸点は1つです。F4で取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>A net needs no ladder, so no breaker can spoil it.</source>
   <translation>ゲタはシチョウに頼らないので、シチョウアタリがあっても取れます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White is out, with three liberties.</source>
   <translation>白は呼吸点が3つになり、逃げ出しました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>That starts a ladder, and it runs into G7.</source>
   <translation>それではシチョウになり、G7の石にぶつかります。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>A snapback</source>
   <translation>ウッテガエシ</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>The White stones on A2 and B2 have two liberties, and want to join the others at B1. Play on B1 yourself, even though White can capture you there.</source>
   <translation>A2とB2の白石は呼吸点が2つで、B1でほかの石につながろうとしています。白に取られる場所ですが、先にB1に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>White captures one stone, but is left with one liberty. Play on B1 again.</source>
   <translation>白は石を1つ取りましたが、呼吸点が1つしかありません。もう一度B1に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>You gave one stone and took three. It is no ko, because the position is new. This is a snapback.</source>
   <translation>石を1つ捨てて、3つ取りました。新しい局面になるので、コウではありません。これがウッテガエシです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>White joins up, and is safe.</source>
   <translation>白はつながって、安全になりました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>A tiger's mouth</source>
   <translation>虎の口とカケツギ</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>You are White. The three Black stones around E5 make a tiger's mouth. Step into it, and see: play on E5.</source>
   <translation>あなたは白です。E5を囲む3つの黒石の形を、虎の口といいます。入るとどうなるか、E5に打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>Your stone is in atari from the start.</source>
   <translation>あなたの石は、打ったときからアタリです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>The mouth closes. A lone stone in a tiger's mouth is captured at once.</source>
   <translation>口が閉じました。虎の口に1つだけで入った石は、すぐに取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>You are Black again. White threatens to cut your two stones apart at E5. Guard that point with a tiger's mouth: play F5 or E4.</source>
   <translation>あなたは黒に戻ります。白はE5で、あなたの2つの石を切ろうとしています。F5かE4に打って虎の口を作り、その点を守りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>That is a tiger's mouth.</source>
   <translation>虎の口ができました。これがカケツギです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>White cuts anyway, and has one liberty. Capture on E4.</source>
   <translation>白はかまわず切ってきましたが、呼吸点は1つです。E4で取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>A tiger's mouth connects your stones without filling the point between them.</source>
   <translation>カケツギなら、間の点を埋めずに石をつなげます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>White cuts anyway, and has one liberty. Capture on F5.</source>
   <translation>白はかまわず切ってきましたが、呼吸点は1つです。F5で取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>That is a solid connection, and a sound move. But this card is about the other way.</source>
   <translation>それはカタツギで、しっかりした手です。ただ、このカードではもう一つのツギ方を学びます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>Double atari</source>
   <translation>両アタリ</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>The White stones on D5 and E6 each have two liberties, and share one of them. Find the move that puts both in atari.</source>
   <translation>D5とE6の白石は、どちらも呼吸点が2つで、そのうち1つを共有しています。両方をアタリにする手を見つけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>Both are in atari.</source>
   <translation>両方ともアタリです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White can save only one. Capture the other.</source>
   <translation>白は片方しか助けられません。もう一方を取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>A double atari wins one stone or the other.</source>
   <translation>両アタリをかければ、どちらかの石を取れます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>White joins the two stones.</source>
   <translation>白は2つの石をつなぎました。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Dead stones</source>
   <translation>死に石</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>The borders are closed, and White has passed. The White stone on A9 and your two on J1 and J2 are trapped, with no room for two eyes. Nobody needs to capture them. Pass.</source>
   <translation>境界は閉じていて、白はパスしました。A9の白石と、J1とJ2のあなたの2つの石は閉じ込められていて、二眼を作る広さがありません。わざわざ取る必要はありません。パスしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Dead stones come off, and their points go to the side that surrounds them. Black has 45 points. White has 36 and the komi of 7.5. If players disagree about a group, they resume play and find out.</source>
   <translation>死に石は取り除かれ、その点は囲んでいる側のものになります。黒は45目、白は36目とコミ7目半です。死活について意見が合わないときは、対局を再開して確かめます。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Mark the groups on A9 and J1 as dead: click each, or press Enter on it. Then accept the count.</source>
   <translation>A9とJ1のグループに、死に石の印を付けましょう。それぞれをクリックするか、その上でEnterを押します。その後、計算を確定してください。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>That captures it, but it was lost anyway. You could have passed.</source>
   <translation>それで取れますが、もともと助からない石でした。パスしてよかったのです。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>Your score is your stones on the board, and the empty points that only you surround. You hold the left and White holds the right. E5 touches both sides, so it is neutral, but a stone on it is worth a point. Take it.</source>
   <translation>得点は、盤上の自分の石と、自分だけで囲んだ空点の合計です。左側はあなた、右側は白のものです。E5は両方に接している中立の点で、「ダメ」といいます。ただし、石を置けば1目になります。そこに打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>White has nothing left to gain, and passes. Neither have you: pass.</source>
   <translation>白はもう得になる手がないので、パスしました。あなたも同じです。パスしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>Black has 16 stones and 29 empty points: 45. White has 12 stones and 24 empty points, and gets a komi of 7.5 for playing second: 43.5. Black wins by 1.5. With E5, White would have won.</source>
   <translation>黒は石が16、空点が29で、45目です。白は石が12、空点が24で、後から打つぶんのコミ7目半を加えて43目半です。黒の1目半勝ちです。E5を白が打っていたら、白の勝ちでした。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>No stones are dead. Accept the count.</source>
   <translation>死に石はありません。計算を確定してください。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>White takes the neutral point, and with it the game.</source>
   <translation>白がダメに打ち、それで白の勝ちになりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Capturing</source>
   <translation>石の取り方</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>First steps</source>
   <translation>はじめの一歩</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>In Go, two players take turns to place a stone, and try to hold more of the board. You are Black. Stones go where the lines cross, and never move. Place one anywhere: click a point, or walk to it with the arrow keys and press Enter.</source>
   <translation>囲碁は、2人が交互に石を置いて、盤をより広く占めることを目指すゲームです。あなたは黒です。石は線の交点に置き、後から動かしません。好きな場所に置いてみましょう。点をクリックするか、矢印キーで移動してEnterを押します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>That is a move. Each point is named by its column's letter and its row's number, like E5 in the centre.</source>
   <translation>これで1手です。それぞれの点は、中央のE5のように、列の英字と行の数字で呼びます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>The empty points next to a stone, along the lines, are its liberties. The White stone on E5 has only one left: E4, just below it. Play there to capture it.</source>
   <translation>線に沿って石と隣り合う空いた点を、呼吸点といいます。E5の白石に残っているのは、すぐ下のE4だけです。そこに打って取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A stone with no liberty leaves the board.</source>
   <translation>呼吸点がなくなった石は、盤から取り除かれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <location filename="../lessons/course/2-keys.sgf" />
   <source>White adds a stone, and gets away.</source>
   <translation>白は石を足して、逃げました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Stones that touch along a line are one group, and share their liberties. Diagonals do not count. Find the last liberty of the two White stones on D5 and E5, and capture them.</source>
   <translation>線に沿って隣り合う石は1つのグループになり、呼吸点を共有します。斜めはつながりません。D5とE5の2つの白石の最後の呼吸点を見つけて、取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A group is captured all at once.</source>
   <translation>グループは、まとめて一度に取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White adds a stone on the last liberty, and gets away.</source>
   <translation>白は最後の呼吸点に石を足して、逃げました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>At the edge, stones have fewer liberties. White has two stones on the right edge, J5 and J4, and one on C3. Only one of these groups can be captured now. Capture it.</source>
   <translation>盤の端では、石の呼吸点が少なくなります。白石は、右端のJ5とJ4に2つ、C3に1つあります。今すぐ取れるグループは片方だけです。それを取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Nothing lies beyond the edge, so four stones were enough.</source>
   <translation>盤の外には何もないので、4つの石で足りました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>That stone had two liberties, so it is still there.</source>
   <translation>その石には呼吸点が2つあったので、まだ残っています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White can capture too. A group with one liberty left is in atari, like your stone on E5. Save it by adding a stone on that liberty.</source>
   <translation>白も石を取りに来ます。E5のあなたの石のように、呼吸点が残り1つの状態をアタリといいます。その呼吸点に石を足して、助けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Your two stones have three liberties, and are out of atari.</source>
   <translation>あなたの2つの石は呼吸点が3つになり、アタリから逃げられました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Your stone on E1 is in atari, and running along the edge will not help. But the White stone next to it, on D1, is in atari too. Capture that one.</source>
   <translation>E1のあなたの石はアタリで、端に沿って逃げても助かりません。しかし、隣のD1の白石もアタリです。そちらを取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Capturing gave your stone a new liberty. That is the second way out of atari.</source>
   <translation>相手を取ったので、あなたの石に新しい呼吸点ができました。これが、アタリから助かるもう一つの方法です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>You still had only one liberty.</source>
   <translation>それでも呼吸点は1つのままでした。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White captures first.</source>
   <translation>白に先に取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>One kind of move is not allowed. White stones stand on all four sides of E5. Try to play there.</source>
   <translation>打ってはいけない手もあります。E5の上下左右には白石があります。そこに打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A stone may not be left with no liberty, unless it captures something by that same move.</source>
   <translation>呼吸点がなくなる場所には打てません。ただし、その手で相手の石を取れる場合は打てます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Chasing stones</source>
   <translation>石を追いかける</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You are Black. This course takes you from your first games to about 10 kyu. It begins with the chase. A stone with two liberties can be put in atari from two sides, and it runs out by the other. White's stone on E2 has its liberties on F2 and E1. Drive it toward the edge.</source>
   <translation>あなたは黒です。このコースは、初めての対局から10級くらいまでを案内します。まずは石の追い方です。呼吸点が2つの石には2方向からアタリをかけられ、石は残ったほうへ逃げます。E2の白石の呼吸点はF2とE1です。盤の端へ追いましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs to the edge, and has two liberties. Give atari again.</source>
   <translation>白は一線へ逃げ、呼吸点は2つです。もう一度アタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White has one liberty left. Capture the stones.</source>
   <translation>白の呼吸点は残り1つです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>The edge is a wall that works for you.</source>
   <translation>盤の端は、味方になってくれる壁です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You drove White away from the edge, into the open.</source>
   <translation>白を盤の端ではなく、広いほうへ追ってしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is F2. The edge is a wall that works for you.</source>
   <translation>その手でも取れます。白は逃げられません。普通はF2に打ちます。盤の端は、味方になってくれる壁です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <location filename="../lessons/course/13-nets.sgf" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/course/16-snapback.sgf" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>White gets away.</source>
   <translation>白に逃げられました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Away from the edge, drive a stone toward your own stones. White's stone on E5 has its liberties on F5 and E4. You have stones waiting on D3 and E3.</source>
   <translation>端から遠いときは、味方の石のほうへ追います。E5の白石の呼吸点はF5とE4です。D3とE3には、あなたの石が待っています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs into your stones, and has two liberties. Give atari again.</source>
   <translation>白はあなたの石にぶつかり、呼吸点は2つです。もう一度アタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Before you give atari, picture where the stone will run.</source>
   <translation>アタリをかける前に、石がどこへ逃げるかを思い浮かべましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is C4. Before you give atari, picture where the stone will run.</source>
   <translation>その手でも取れます。白は逃げられません。普通はC4に打ちます。アタリをかける前に、石がどこへ逃げるかを思い浮かべましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is F4. Before you give atari, picture where the stone will run.</source>
   <translation>その手でも取れます。白は逃げられません。普通はF4に打ちます。アタリをかける前に、石がどこへ逃げるかを思い浮かべましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You drove White toward White's own stones.</source>
   <translation>白を、白の味方のほうへ追ってしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White's two stones on E4 and E5 have their liberties on F4 and E3, and friends on G3 and G4. Give atari from the side where the friends are.</source>
   <translation>E4とE5の白2子は、呼吸点がF4とE3で、G3とG4に味方がいます。その味方がいる側からアタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs, but still has only one liberty. Capture the stones.</source>
   <translation>白は逃げましたが、呼吸点は1つのままです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>An atari that also cuts is the strongest kind.</source>
   <translation>切りながらのアタリが、いちばん強力です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White joins the stones on the right, and is safe.</source>
   <translation>白は右の石とつながり、安全になりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White's stones on D5 and F5 have two liberties each. Find the one move that puts both in atari.</source>
   <translation>D5とF5の白石は、どちらも呼吸点が2つです。両方をアタリにする1手を見つけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That is a double atari. Look for it whenever two groups are short of liberties.</source>
   <translation>これが両アタリです。呼吸点の少ないグループが2つあったら、いつも探してみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>One atari at a time lets White join the two stones.</source>
   <translation>片方ずつのアタリでは、白に2つの石をつながれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You are White. A capture need not start with atari. Black's stones on D2 and E2 have three liberties, but only one of them leads anywhere. Close that way.</source>
   <translation>あなたは白です。石を取るのに、アタリから始めるとは限りません。D2とE2の黒石は呼吸点が3つですが、逃げ道になるのは1つだけです。そこをふさぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black has only the edge left, and two liberties. Give atari.</source>
   <translation>黒に残ったのは一線だけで、呼吸点は2つです。アタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black has one liberty left. Capture the stones.</source>
   <translation>黒の呼吸点は残り1つです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Block the way out first. The liberties on the edge can be filled later.</source>
   <translation>まず逃げ道をふさぎましょう。一線の呼吸点は後からつめられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black runs along the second line, toward the stone on H4.</source>
   <translation>黒は二線を、H4の石のほうへ逃げていきます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Saving your stones</source>
   <translation>石を助ける</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You are Black. Your two stones on D4 and D5 have just two liberties, E4 and D3. Do not wait for the atari. You have friends on F4 and G4: join them.</source>
   <translation>あなたは黒です。D4とD5のあなたの2子は、呼吸点がE4とD3の2つだけです。アタリを待っていてはいけません。F4とG4の味方につながりましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Joined stones share their liberties, and now you have plenty.</source>
   <translation>つながった石は呼吸点を共有するので、もう十分にあります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You ran away from your friends, and White cuts you off from them.</source>
   <translation>味方と反対のほうへ逃げたので、白に切り離されました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Your stones are caught.</source>
   <translation>あなたの石は捕まってしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your stone on E4 is in atari. Before you run, count the liberties that you would have, and look at the stones around you: White's on D4, E5 and F4.</source>
   <translation>E4のあなたの石がアタリです。逃げる前に、呼吸点がいくつになるかを数え、周りのD4、E5、F4の白石も見てみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>The stone on F4 was in atari too. Capturing an attacker is often the best way out.</source>
   <translation>F4の石もアタリでした。攻めてきた石を取るのが、いちばんよい逃げ方になることはよくあります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Running gave you only two liberties. White saves F4 with another atari, and chases you to the edge.</source>
   <translation>逃げても呼吸点は2つだけです。白はアタリをかけながらF4を助け、あなたを端へ追います。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White captures your stone.</source>
   <translation>白に石を取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your stones on E2 and E3 have two liberties, F2 and E1. Adding a stone does not always add liberties. Count for each point what you would have afterwards.</source>
   <translation>E2とE3のあなたの石は、呼吸点がF2とE1の2つです。石を足しても、呼吸点が増えるとは限りません。それぞれに打った後の数を数えましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You join the stones on D1 and C1, and have four liberties.</source>
   <translation>D1とC1の石につながり、呼吸点は4つになりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That left you with one liberty. Putting your own stones in atari is called self-atari.</source>
   <translation>呼吸点が1つになってしまいました。このように、自分からアタリになる手には気をつけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That saves your stones too. The usual move is E1. You join the stones on D1 and C1, and have four liberties.</source>
   <translation>その手でも石は助かります。普通はE1に打ちます。D1とC1の石につながり、呼吸点は4つになりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Two of your stones are in atari, on D6 and on G1. Only one of them can get away. Do not throw good stones after a lost one. Choose H1 (A) or D5 (B).</source>
   <translation>D6とG1で、あなたの石が2つアタリです。逃げられるのは片方だけです。助からない石に、石をつぎ込んではいけません。H1（A）、D5（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That one had room to run, and a friend on C4.</source>
   <translation>その石には逃げる余地があり、C4に味方もいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your two stones on the edge are still in atari, and now D6 is gone too.</source>
   <translation>一線の2子はアタリのままで、D6まで取られてしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <location filename="../lessons/course/24-opening-9.sgf" />
   <location filename="../lessons/course/25-good-shape.sgf" />
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/28-sente.sgf" />
   <location filename="../lessons/course/29-endgame.sgf" />
   <location filename="../lessons/course/30-opening-19.sgf" />
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <location filename="../lessons/course/36-defence.sgf" />
   <location filename="../lessons/course/37-attack.sgf" />
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <location filename="../lessons/course/39-invading.sgf" />
   <location filename="../lessons/course/40-reducing.sgf" />
   <location filename="../lessons/course/41-counting.sgf" />
   <source>This step judges only the lettered points. Choose one of them.</source>
   <translation>このステップで判定するのは、文字のついた点だけです。その中から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You are White. Your stone on E5 is nearly shut in, with liberties on E4 and F5. But Black's stone on F4 is short of liberties too. Run with a threat.</source>
   <translation>あなたは白です。E5のあなたの石は閉じ込められかけていて、呼吸点はE4とF5です。でも、F4の黒石も呼吸点が少なくなっています。狙いを持って逃げましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That is atari on F4, so Black has no time to shut you in.</source>
   <translation>F4がアタリなので、黒には閉じ込める暇がありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are Black. In a ladder, every move is atari, and the runner never gets more than two liberties. Start one against White's stone on D4: play E4.</source>
   <translation>あなたは黒です。シチョウでは毎手がアタリで、逃げる石の呼吸点は2つより増えません。D4の白石をシチョウに追います。E4に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White has two liberties, C3 and D2. Stand in front of the running stones, so that they must turn.</source>
   <translation>白の呼吸点はC3とD2の2つです。逃げる石の前に立って、曲がらせましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White turns to the left. Stand in front again.</source>
   <translation>白は左へ曲がりました。また前に立ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White turns down, and is near the edge. Go on.</source>
   <translation>白は下へ曲がり、端が近づきました。続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>ジグザグは盤の端で終わります。取られるシチョウは逃げてはいけません。1歩ごとに石を1つ損します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is A1. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>その手でも取れます。白は逃げられません。普通はA1に打ちます。ジグザグは盤の端で終わります。取られるシチョウは逃げてはいけません。1歩ごとに石を1つ損します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That makes it a ko, and you can do better.</source>
   <translation>それではコウになります。もっとよい手があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is A2. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>その手でも取れます。白は逃げられません。普通はA2に打ちます。ジグザグは盤の端で終わります。取られるシチョウは逃げてはいけません。1歩ごとに石を1つ損します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is C1. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>その手でも取れます。白は逃げられません。普通はC1に打ちます。ジグザグは盤の端で終わります。取られるシチョウは逃げてはいけません。1歩ごとに石を1つ損します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is D2. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>その手でも取れます。白は逃げられません。普通はD2に打ちます。ジグザグは盤の端で終わります。取られるシチョウは逃げてはいけません。1歩ごとに石を1つ損します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>A stone in the path of a ladder breaks it. White's stone on E5 can be chased toward the lower right or the upper left, and White has another stone on G3. Choose E4 (A) or D5 (B).</source>
   <translation>シチョウの通り道に石があると、シチョウは成立しません。E5の白石は右下へも左上へも追えますが、白はG3にも石があります。E4（A）、D5（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White runs toward the upper left, where no help waits. Stand in front of the stones.</source>
   <translation>白は、助けのない左上へ逃げます。石の前に立ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder runs to the edge, and White is caught. Follow the path in your head before you start.</source>
   <translation>シチョウは端まで続き、白は取られます。追う前に、頭の中で道筋をたどりましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder runs into G3, and White is out. That stone is a ladder breaker.</source>
   <translation>シチョウがG3にぶつかり、白は脱出しました。この石をシチョウアタリといいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are White. Black has put your stone on E5 in atari, and hopes for a ladder. But you have a stone on G3, in its path. Run.</source>
   <translation>あなたは白です。黒がE5のあなたの石をアタリにして、シチョウを狙っています。でも、通り道のG3にあなたの石があります。逃げましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Black gives atari again. Keep running.</source>
   <translation>黒がまたアタリにしました。逃げ続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>One more step joins your ladder breaker.</source>
   <translation>あと1歩で、シチョウアタリの石につながります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are out, and the stones that chased you are full of cutting points. A ladder that fails is a disaster for the chaser.</source>
   <translation>脱出できました。追ってきた石は断点だらけです。成立しないシチョウを追うと、大損になります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are Black. A ladder also fails if the runner can put one of your stones in atari. White's G5 touches your stone on F5, and leaves it two liberties. Chase the stone on E5 the safe way. Choose E4 (A) or D5 (B).</source>
   <translation>あなたは黒です。逃げる石にこちらの石をアタリにされても、シチョウは失敗します。白のG5が接しているので、F5のあなたの石は呼吸点が2つです。E5の石を安全なほうへ追いましょう。E4（A）、D5（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White must run toward the upper left, and your stones on that side all have liberties to spare.</source>
   <translation>白は左上へ逃げるしかなく、そちら側のあなたの石は、どれも呼吸点に余裕があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White's run put F5 in atari, and White captures it and is out.</source>
   <translation>白は逃げながらF5をアタリにし、それを取って脱出しました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>On a larger board, follow the diagonal. White's stone on G7 can be chased toward the upper left or the lower right. White has stones on C6 and L3, and only one of them is in a ladder's path. Choose F7 (A) or G6 (B).</source>
   <translation>大きな盤では、斜めの線をたどります。G7の白石は左上へも右下へも追えます。白はC6とL3に石がありますが、シチョウの通り道にあるのは片方だけです。F7（A）、G6（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder climbs through F8, E9 and D10, well clear of C6.</source>
   <translation>シチョウはF8、E9、D10と上っていき、C6には当たりません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>This ladder goes down through H5, J4 and K3, and there it meets L3.</source>
   <translation>このシチョウはH5、J4、K3と下っていき、そこでL3にぶつかります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You are Black. White's stone on E5 has two ways out, F5 and E4, and any ladder would run into White's stones in the lower right. Do not give atari. Find one point that stands in front of both ways.</source>
   <translation>あなたは黒です。E5の白石の出口はF5とE4の2つで、シチョウに追うと右下の白石にぶつかります。アタリはかけず、両方の出口の前に立つ1点を見つけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White tries one way out. Block it.</source>
   <translation>白が片方の出口から出ようとします。オサえましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White tries the other. Capture the stones.</source>
   <translation>白はもう片方から出ようとします。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>これがゲタです。遠くの石には邪魔されないので、シチョウとゲタの両方があるならゲタを選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is E3. That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>その手でも取れます。白は逃げられません。普通はE3に打ちます。これがゲタです。遠くの石には邪魔されないので、シチョウとゲタの両方があるならゲタを選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>An atari only pushes White toward the stones in the lower right.</source>
   <translation>アタリでは、白を右下の石のほうへ押しやるだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is F4. That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>その手でも取れます。白は逃げられません。普通はF4に打ちます。これがゲタです。遠くの石には邪魔されないので、シチョウとゲタの両方があるならゲタを選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White's two stones on E5 and F5 cut yours apart. Their liberties are D5 and E4, and White has help in the lower left. Catch them in a net.</source>
   <translation>E5とF5の白2子が、あなたの石を切っています。呼吸点はD5とE4で、左下には白の援軍がいます。ゲタで取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White is in atari, and the last way out leads nowhere. Cutting stones are the best ones to capture, since that joins all of yours.</source>
   <translation>白はアタリで、残った出口も行き止まりです。切っている要石を取れば味方が全部つながるので、いちばん価値があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is D4. Cutting stones are the best ones to capture, since that joins all of yours.</source>
   <translation>その手でも取れます。白は逃げられません。普通はD4に打ちます。切っている要石を取れば味方が全部つながるので、いちばん価値があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Sometimes the net needs an atari first. Drive White's stone on E5 down beside your wall on D3 and D4, and then look for the net.</source>
   <translation>ゲタの前にアタリが必要なこともあります。E5の白石を、D3とD4の壁に沿って下へ追い、それからゲタを探しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White has two ways out, F4 and E3. Now cast the net.</source>
   <translation>白の出口はF4とE3の2つです。ここでゲタにかけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Whichever way White pushes, you block with atari.</source>
   <translation>白がどちらに出ても、アタリでオサえられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You drove White away from your wall, into the open.</source>
   <translation>白を壁のほうではなく、広いほうへ追ってしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You are White. Black's stone on E5 has its liberties on E6 and F5, and hopes to reach the stones in the upper right. Catch it.</source>
   <translation>あなたは白です。E5の黒石は呼吸点がE6とF5で、右上の石につながろうとしています。捕まえましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>The net closes both ways at once.</source>
   <translation>ゲタが、両方の出口を一度にふさぎます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>An atari only pushes Black toward the stones in the upper right.</source>
   <translation>アタリでは、黒を右上の石のほうへ押しやるだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Black gets away.</source>
   <translation>黒に逃げられました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: Black cannot get away. The usual move is F6. The net closes both ways at once.</source>
   <translation>その手でも取れます。黒は逃げられません。普通はF6に打ちます。ゲタが、両方の出口を一度にふさぎます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You are Black. Two pairs of stones with a gap between them, like your D4 and E4 and your D6 and E6, are a bamboo joint. White has pushed into it at D5. Stay connected.</source>
   <translation>あなたは黒です。あなたのD4とE4、D6とE6のように、2子ずつが1路あけて並んだ形をタケフといいます。白がD5に出てきました。つながりを保ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>A bamboo joint has two ways to connect, so it needs no move until White takes one.</source>
   <translation>タケフにはつなぎ方が2つあるので、白が片方に打つまでは手を入れなくてよいのです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White pushes through, and your stones are in two parts.</source>
   <translation>白に突き抜かれ、あなたの石は2つに分かれました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White's stone on E2 stands between your D2 and F2, and the way over the top is closed. Connect along the edge.</source>
   <translation>E2の白石があなたのD2とF2の間にあり、上の道はふさがれています。一線でつなぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White tries to cut, but that stone has only one liberty. Capture it.</source>
   <translation>白は切ろうとしますが、その石の呼吸点は1つだけです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>On the edge, a cutting stone runs out of liberties. This is called connecting underneath.</source>
   <translation>一線では、切った石の呼吸点が足りません。これをワタリといいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That connects too. The usual move is C1. On the edge, a cutting stone runs out of liberties. This is called connecting underneath.</source>
   <translation>その手でもつながります。普通はC1に打ちます。一線では、切った石の呼吸点が足りません。これをワタリといいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White keeps your stones apart.</source>
   <translation>白に石を分断されました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White goes down to the edge, and your stones are in two parts.</source>
   <translation>白に一線へサガられ、あなたの石は2つに分かれました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Your stones on D3, E4 and F5 make a diagonal line with two cutting points, E3 and F4. Guard both with one move.</source>
   <translation>D3、E4、F5のあなたの石は斜めに並び、断点がE3とF4の2つあります。1手で両方を守りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Two tiger's mouths at once: a White stone on E3 or F4 would be in atari.</source>
   <translation>虎の口が一度に2つできました。白がE3やF4に打っても、すぐアタリです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You mended one cutting point, and White takes the other.</source>
   <translation>片方の断点は守りましたが、白にもう片方を切られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White has cut at E2, between your D2 and E3. The best way to connect is to capture the stone that cuts.</source>
   <translation>白が、あなたのD2とE3の間をE2で切りました。いちばんよいつなぎ方は、切った石を取ることです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White can only run to the edge. With the cutting stone caught, your stones are as good as joined.</source>
   <translation>白は一線へ逃げるしかありません。切った石を捕まえれば、つながったのと同じです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You are White. Your stones on D4 and F4 have two liberties each, and Black threatens a double atari. Take that point away.</source>
   <translation>あなたは白です。D4とF4のあなたの石は呼吸点が2つずつで、黒は両アタリを狙っています。その点をなくしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>The other side's best point is often yours too.</source>
   <translation>敵の急所は、わが急所です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That saves your stones too. The usual move is E4. The other side's best point is often yours too.</source>
   <translation>その手でも石は助かります。普通はE4に打ちます。敵の急所は、わが急所です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That is a double atari, and you lose one of the stones.</source>
   <translation>両アタリにされ、どちらかの石を取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are Black. Two stones that touch diagonally can be cut if you hold one of the two points between them. White has D5 and E4, and you have D4, with help on G5 and F7. Cut.</source>
   <translation>あなたは黒です。斜めに接する2つの石は、間の2点の片方にこちらの石があれば切れます。白はD5とE4、あなたはD4にいて、G5とF7に援軍があります。切りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White now has two groups, and each needs eyes of its own.</source>
   <translation>白は2つのグループに分かれ、それぞれに眼が必要になりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That only threatened to cut, and White is glad to connect. Never peep where you can cut.</source>
   <translation>切るぞと言っただけなので、白は喜んでツギます。切れるところをノゾいてはいけません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White connects, and has one strong group.</source>
   <translation>白はつながって、1つの強いグループになりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are White. Your stone on E2 stands between Black's D2 and F2, but they are not cut yet. Stop Black from connecting underneath.</source>
   <translation>あなたは白です。E2のあなたの石は黒のD2とF2の間にありますが、まだ切れてはいません。黒のワタリを止めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Going straight down to the edge is called a descent. Now Black has two groups, and each needs its own eyes.</source>
   <translation>端へまっすぐ下りる手をサガリといいます。これで黒は2つのグループになり、それぞれに眼が必要です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That cuts too. The usual move is E1. Going straight down to the edge is called a descent. Now Black has two groups, and each needs its own eyes.</source>
   <translation>その手でも切れます。普通はE1に打ちます。端へまっすぐ下りる手をサガリといいます。これで黒は2つのグループになり、それぞれに眼が必要です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Black connects underneath.</source>
   <translation>黒にワタられました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are Black. White's stones on D5 and F5 are a one-point jump apart, and you have stones on both sides of them. Push into the gap from E6, and then cut.</source>
   <translation>あなたは黒です。D5とF5の白石は一間トビで、その両側にあなたの石があります。E6から隙間へ出て、それから切りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White blocks, and has two cutting points, D4 and F4.</source>
   <translation>白はオサえましたが、断点がD4とF4の2つあります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Push, then cut. White could not guard both points.</source>
   <translation>これが出切りです。白は両方を守ることはできませんでした。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White's stones on D4 and F4 are a one-point jump apart. Your walls run from C2 to G2 and from C6 to G6, and touch neither of them. Play right between the two stones.</source>
   <translation>D4とF4の白石は一間トビです。あなたの壁はC2からG2までと、C6からG6までにあり、どちらにも接していません。2つの石の真ん中に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White gives atari from above. Save your stone.</source>
   <translation>白が上からアタリにしました。石を助けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White can mend only one of two cutting points. Take the other.</source>
   <translation>白は2つの断点の片方しかツゲません。もう片方を切りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>A move between two stones is called a wedge. It works when you have help nearby.</source>
   <translation>2つの石の間に打つ手をワリコミといいます。近くに援軍があるときに成立します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Now White cannot be cut.</source>
   <translation>これで白は切られません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White's stone on E2 is linked to F3 only diagonally. Cut it off and capture it.</source>
   <translation>E2の白石は、F3と斜めに接しているだけです。切って取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White puts your cutting stone in atari, but you are a move ahead. Capture.</source>
   <translation>白は切った石をアタリにしましたが、あなたが1手早いです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Count the liberties of both stones before you cut.</source>
   <translation>切る前に、両方の石の呼吸点を数えましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That works too: White cannot get away. The usual move is E1. Count the liberties of both stones before you cut.</source>
   <translation>その手でも取れます。白は逃げられません。普通はE1に打ちます。切る前に、両方の石の呼吸点を数えましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>Snapback</source>
   <translation>ウッテガエシ</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You are Black. A clever local move is called a tesuji, and many of them give up a stone. White's stones on E2 and F2 have two liberties, E1 and F1. Play where White would connect, although White can capture you there.</source>
   <translation>あなたは黒です。部分的なうまい手を手筋といい、その多くは石を捨てます。E2とF2の白石の呼吸点は、E1とF1の2つです。取られる場所ですが、白がツギたい点に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>White takes one stone, and is left with one liberty. Capture.</source>
   <translation>白は1子を取りましたが、呼吸点は1つしか残りません。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>One stone for three. It is no ko, because you take more than one stone back.</source>
   <translation>1子と引き換えに3子を取りました。2子以上を取り返すので、コウではありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>An atari from that side just makes White connect.</source>
   <translation>そちらからのアタリでは、白にツガれるだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>The same shape turns up in the centre. White's stones on E5 and F5 have their liberties on E4 and F4. Capture them.</source>
   <translation>同じ形は中央にも現れます。E5とF5の白石の呼吸点はE4とF4です。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Look for a snapback whenever stones have two liberties side by side.</source>
   <translation>2つの呼吸点が隣り合っている石を見たら、ウッテガエシを探しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Your stone on E1 is in atari. White's stones on E2 and F2 have two liberties, F1 and G2. Ask what would happen if White took your stone, before you save it.</source>
   <translation>E1のあなたの石がアタリです。E2とF2の白石の呼吸点は、F1とG2の2つです。助ける前に、白がその石を取ったらどうなるかを考えましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Your stone needed no saving. It was the bait of a snapback.</source>
   <translation>その石は助ける必要がありませんでした。ウッテガエシの捨て石だったのです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You saved one stone, and White's two run out to their friends.</source>
   <translation>1子は助けましたが、白の2子は味方のほうへ逃げました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You are White. Now see it coming. Your stones on D2 and E2 have their liberties on D1 and E1, and your friends are on F1 and G1. Save the two stones.</source>
   <translation>あなたは白です。今度は先に気づきましょう。D2とE2のあなたの石の呼吸点はD1とE1で、F1とG1に味方がいます。2子を助けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You connect on the very point where Black would have given up a stone.</source>
   <translation>黒が捨て石を打とうとした、まさにその点にツギました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>That is self-atari, and Black captures three stones.</source>
   <translation>自分からアタリになり、黒に3子を取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>That is a snapback. If you take the stone at D1, Black takes three.</source>
   <translation>ウッテガエシです。D1でその石を取ると、黒に3子を取り返されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Dead and living shapes</source>
   <translation>死に形と生き形</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Life and death</source>
   <translation>死活</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are Black. The empty points inside a group are its eye space. Three in a row live or die by who plays first. Four in a row are alive. Yours run from C1 to F1, and White has tried D1. Answer it.</source>
   <translation>あなたは黒です。グループの中の空点を、ふところといいます。一列の3目は先に打ったほうが生死を決め、一列の4目は生きています。あなたのふところはC1からF1までで、白がD1に打ってきました。受けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Four in a row have two middle points. White takes one and you take the other, so there is an eye on each side.</source>
   <translation>一列の4目には、真ん中の点が2つあります。白が片方に打てば、もう片方に打って、両側に眼ができます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White has both middle points, and you can make only one eye.</source>
   <translation>真ん中の2点を両方とも白に打たれ、眼は1つしか作れません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Four points in a square are dead, even if their owner plays first. White had such a square in the lower left corner, and has played B2. That leaves A2, A1 and B1. Kill the group.</source>
   <translation>四角い4目は、持ち主が先に打っても死にです。左下隅の白はその形で、B2に打ちました。残りはA2、A1、B1です。殺しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Any move in a square of four leaves a bent three, and you take its middle.</source>
   <translation>四角い4目はどこに打っても曲がり3目が残るので、その真ん中に打てばよいのです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White makes two eyes, and lives.</source>
   <translation>白は二眼を作って、生きました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Many shapes have one vital point, which decides life and death. It is the point that touches the most others. Your eye space is a cross of five: E1, D2, E2, F2 and E3. Live.</source>
   <translation>多くの形には、生死を決める急所が1つあります。いちばん多くの点に接している点です。あなたのふところは、E1、D2、E2、F2、E3の十字の形、花五です。生きましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>The centre of the cross divides it into four eyes.</source>
   <translation>十字の中心に打つと、4つの眼に分かれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes the vital point, and you can make only one eye.</source>
   <translation>白に急所を打たれて、眼は1つしか作れなくなりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White's eye space is a square with a tail: D1, D2, E1 and E2, and then F1. It is called the bulky five. Kill the group.</source>
   <translation>白のふところは、D1、D2、E1、E2の四角に、F1のしっぽがついた形です。五目ナカデといいます。殺しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>That point touches three others. However White plays now, there is only one eye.</source>
   <translation>その点は3つの点に接しています。白がどう打っても、眼は1つだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White takes the vital point, and lives.</source>
   <translation>白は急所に打って生きました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are White. Six points in a rectangle on the side are alive, if you answer. Yours run from D1 to F2, and Black has played E2.</source>
   <translation>あなたは白です。辺の長方形の6目は、受ければ生きています。あなたのふところはD1からF2までで、黒がE2に打ってきました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Like four in a row, the rectangle has two middle points, and you need one of them.</source>
   <translation>一列の4目と同じく、長方形にも真ん中の点が2つあり、その片方が必要です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Black has both middle points, and you can make only one eye.</source>
   <translation>真ん中の2点を両方とも黒に打たれ、眼は1つしか作れません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are Black. One shape of six points can be killed anywhere: the flower six. White's is the square of E1, F1, E2 and F2, with D2 and E3 added. Find its vital point.</source>
   <translation>あなたは黒です。6目の形にも、どこでも殺せるものが1つあります。花六です。白のふところは、E1、F1、E2、F2の四角に、D2とE3がついた形です。急所を見つけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>That point touches four others. Larger eye spaces with solid walls are nearly always alive.</source>
   <translation>その点は4つの点に接しています。これより広く、壁に傷のないふところは、ほとんど生きています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Making life</source>
   <translation>生きる</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are Black. To live, first try to make your eye space larger. Your five stones run from A2 to E2, and the edge under them is open at the right.</source>
   <translation>あなたは黒です。生きるには、まずふところを広げてみます。あなたの5子はA2からE2まで並び、その下の一線は右側があいています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>The descent gives you four in a row, from A1 to D1.</source>
   <translation>サガると、A1からD1まで一列の4目になります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>That made only three in a row, and White takes the middle.</source>
   <translation>それでは一列の3目にしかならず、白に真ん中を打たれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>That lives too. The usual move is E1. The descent gives you four in a row, from A1 to D1.</source>
   <translation>その手でも生きます。普通はE1に打ちます。サガると、A1からD1まで一列の4目になります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>White bends around your stones, and your space is too small for two eyes.</source>
   <translation>白にハネられて、ふところが二眼には狭くなりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>When the space cannot be made large enough, divide it. Your corner group has A3, A2, A1, B1 and C1. Make one eye at once, in a way that leaves room for a second.</source>
   <translation>ふところを十分に広げられないときは、仕切ります。隅のあなたのグループには、A3、A2、A1、B1、C1があります。2つ目の余地を残しながら、まず1眼を作りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>C1 is one eye. White pushes in from above: make the other.</source>
   <translation>C1が1眼です。白が上から入ってきました。もう1眼を作りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>The points next to the corner, like B1 and A2, are very often the vital ones.</source>
   <translation>B1やA2のような隅の点の隣、つまり2の一は、とてもよく急所になります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now you cannot make two eyes.</source>
   <translation>もう二眼は作れません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Four points bent around the corner are not safe: White can make it a ko.</source>
   <translation>隅で曲がった4目は安全ではありません。白はコウにできます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Your stone on F1 is in atari. Your group on the second line also holds A1, B1 and C1. Decide what matters most.</source>
   <translation>F1のあなたの石がアタリです。二線のグループは、A1、B1、C1も囲んでいます。何がいちばん大事かを決めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>A1 and C1 are two eyes. White may have the one stone.</source>
   <translation>A1とC1で二眼です。1子は白にあげてかまいません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You saved one stone, and lost the whole group.</source>
   <translation>1子を助けて、全体を失いました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are White. Your eye space is D1, E1, F1, E2 and F2, and your stones on G1 and G2 are not joined to the rest. Find the vital point.</source>
   <translation>あなたは白です。あなたのふところはD1、E1、F1、E2、F2で、G1とG2の石はほかとつながっていません。急所を見つけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>D1 is one eye, and Black cannot stop a second.</source>
   <translation>D1が1眼で、黒は2つ目の眼を止められません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You connected, but left a shape with a vital point, and Black takes it.</source>
   <translation>ツギましたが、急所のある形が残り、黒にそこを打たれました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are Black. You have one real eye, on D2. The other, on E3, depends on its four diagonal points: away from the edge, an eye is false if the other side holds two of them. White holds D4 already.</source>
   <translation>あなたは黒です。D2に本物の眼が1つあります。E3の眼は、斜めの4点で決まります。盤の端以外では、そのうち2つを相手に占められると欠け眼です。白はすでにD4を占めています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Now three of the four are yours, and the eye is real.</source>
   <translation>これで4点のうち3つがあなたのものになり、本物の眼です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>White holds two diagonal points. E4 is in atari, and the eye is false.</source>
   <translation>白が斜めの2点を占めました。E4はアタリで、眼は欠け眼です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are Black. White has a real eye on F2, and hopes for another on E3. You hold one of its diagonal points, F4. Make that eye false.</source>
   <translation>あなたは黒です。白はF2に本物の眼があり、E3にもう1つ作ろうとしています。その斜めの点の1つ、F4はあなたの石です。その眼を欠け眼にしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>E4 is in atari, and White could save it only by filling the eye.</source>
   <translation>E4はアタリで、白が助けるには眼を埋めるしかありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>To kill, first make the eye space smaller from outside, and then take the vital point. White's five stones run from A2 to E2, and the edge under them is open at the right.</source>
   <translation>殺すには、まず外からふところを狭め、それから急所に打ちます。白の5子はA2からE2まで並び、その下の一線は右側があいています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White blocks, and has three in a row left. Finish it.</source>
   <translation>白はオサえて、一列の3目が残りました。とどめを刺しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>A move that bends around the other side's stones is a hane. A proverb says: there is death in the hane.</source>
   <translation>相手の石に回り込む手をハネといいます。「死はハネにあり」という格言があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now White cannot be killed.</source>
   <translation>もう白は殺せません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>That kills too. The usual move is E1. A move that bends around the other side's stones is a hane. A proverb says: there is death in the hane.</source>
   <translation>その手でも殺せます。普通はE1に打ちます。相手の石に回り込む手をハネといいます。「死はハネにあり」という格言があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White makes four in a row, and lives.</source>
   <translation>白は一列の4目を作って生きました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White's corner group has A3, A2, A1, B1 and C1. Kill it outright, with no ko.</source>
   <translation>隅の白のグループには、A3、A2、A1、B1、C1があります。コウにせず、無条件で殺しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>First from outside, then the vital point. Try that order before any other.</source>
   <translation>まず外から、次に急所。最初にこの順番を試しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>That kills too. The usual move is A3. First from outside, then the vital point. Try that order before any other.</source>
   <translation>その手でも殺せます。普通はA3に打ちます。まず外から、次に急所。最初にこの順番を試しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are White. Black's group on the lower side hopes for one eye on D1, and another around E2 and F2. It is open at both ends, C1 and G1. Only one of the two hanes kills.</source>
   <translation>あなたは白です。下辺の黒のグループは、D1に1眼、E2とF2のあたりにもう1眼を作ろうとしています。両端のC1とG1があいています。2つのハネのうち、殺せるのは片方だけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>The hane takes away the eye on D1, and the rest makes only one.</source>
   <translation>ハネでD1の眼がなくなり、残りでは1眼しかできません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>Black makes a real eye on D1, and still has one on the right.</source>
   <translation>黒はD1に本物の眼を作り、右側にも1眼が残ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Now Black cannot be killed.</source>
   <translation>もう黒は殺せません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are Black. Sometimes nothing can be gained from outside, and you must start within. White's corner holds A1, B1, C1, B2 and C2, and the stone on A2 is not joined to the rest. Kill the group.</source>
   <translation>あなたは黒です。外からでは何も得られず、中から始めるべきときもあります。白の隅はA1、B1、C1、B2、C2を囲み、A2の石はほかとつながっていません。殺しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>A stone put straight onto the vital point is called a placement.</source>
   <translation>急所にいきなり打つ手をオキといいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>The ten keys</source>
   <translation>十のキー</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>The whole game can be played by keyboard, and by ear. The arrow keys walk the board, and Enter plays. F reads the stones around you, row by row. Use it to find the last liberty of the White stone on C3. Then type that point, its letter and its number, and press Enter.</source>
   <translation>対局はすべてキーボードと耳だけで打てます。矢印キーで盤上を動き、Enterで打ちます。Fは周りの石を一行ずつ読み上げます。これでC3の白の石の最後の呼吸点を探してください。次にその点の文字と数字を入力し、Enterを押します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>A typed move is quicker than a walk. L tells the last move, and M repeats the last message.</source>
   <translation>入力して打つほうが、動いて行くより速く済みます。Lは最後の手を伝え、Mは最後のメッセージを繰り返します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>V gives an overview of the board. D describes the group that you are on. U lists all the groups, and Enter in that list takes you to one. One White group is in atari. Find it, and capture it.</source>
   <translation>Vは盤面の概況を伝えます。Dは今いるグループを説明します。Uはすべてのグループを一覧にし、そこでEnterを押すとそのグループへ移動します。白のグループが一つアタリです。見つけて取ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>Those are the keys that matter most. F1 lists them, and all the others.</source>
   <translation>これらが最も大切なキーです。F1で、これらとほかのすべてのキーを一覧できます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are Black. A throw-in is a stone that you give up in order to spoil the other side's shape. White has one eye on A1, and hopes for a second from C1 and D1. The stone on E1 is not yet joined to the rest.</source>
   <translation>あなたは黒です。ホウリコミは、相手の形を崩すための捨て石です。白はA1に1眼があり、C1とD1でもう1眼を作ろうとしています。E1の石は、まだほかとつながっていません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White captures, but D1 is a false eye: you can put E1 in atari whenever you like.</source>
   <translation>白は取りましたが、D1は欠け眼です。E1はいつでもアタリにできます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The atari makes White connect, and C1 becomes a real eye.</source>
   <translation>アタリにすると白にツガれ、C1が本物の眼になります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are White. Black has one eye on D1, and hopes for a second from D3 and E3. You hold F4 and F2, on either side of Black's stone on F3. Kill the group.</source>
   <translation>あなたは白です。黒はD1に1眼があり、D3とE3でもう1眼を作ろうとしています。F3の黒石の両側、F4とF2はあなたの石です。殺しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Black captures, but you hold two diagonal points of E3, so that eye is false.</source>
   <translation>黒は取りましたが、E3の斜めの2点はあなたの石なので、欠け眼です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The atari makes Black connect, and D3 becomes a real eye.</source>
   <translation>アタリにすると黒にツガれ、D3が本物の眼になります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are Black. Stones that are short of liberties cannot always connect. White's D2, E2 and E1 have two liberties, F2 and D1, and the stone on C1 has only B1 and D1. Give atari from outside.</source>
   <translation>あなたは黒です。ダメヅマリの石は、ツゲないことがあります。白のD2、E2、E1の呼吸点はF2とD1の2つで、C1の石もB1とD1だけです。外からアタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White connects, but is still in atari. Capture the stones.</source>
   <translation>白はツギましたが、まだアタリです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>This is called connect and die. White should have given up the three stones.</source>
   <translation>これをオイオトシといいます。白は3子を捨てるべきでした。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>That works too: White cannot get away. The usual move is F2. If White then connects at D1, you capture at B1. This is called connect and die.</source>
   <translation>その手でも取れます。白は逃げられません。普通はF2に打ちます。そこで白がD1にツゲば、B1で取れます。これをオイオトシといいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White's four stones from D2 to F1 have three liberties: D1, E1 and G1. They hope to join C1 and B2. A throw-in takes away a liberty, and brings about connect and die.</source>
   <translation>D2からF1までの白4子は、呼吸点がD1、E1、G1の3つで、C1とB2につながろうとしています。ホウリコミで呼吸点を減らせば、オイオトシになります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White captures, and has filled one of those liberties. Now give atari from outside.</source>
   <translation>白は取りましたが、自分の呼吸点を1つ埋めました。今度は外からアタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The stone that you gave up won you the one move that you needed.</source>
   <translation>捨て石のおかげで、必要な1手をかせげました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>That works too: White cannot get away. The usual move is G1. The stone that you gave up won you the one move that you needed.</source>
   <translation>その手でも取れます。白は逃げられません。普通はG1に打ちます。捨て石のおかげで、必要な1手をかせげました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Without the throw-in, White has time to connect.</source>
   <translation>ホウリコミがないと、白にツグ余裕があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You are Black. In a capturing race, two groups without eyes surround each other. Yours, from D1 to D3, has three liberties on its left. White's, from E1 to E3, has three on its right. With equal liberties, whoever plays first wins.</source>
   <translation>あなたは黒です。攻め合いでは、眼のない2つのグループが互いを囲んでいます。D1からD3までのあなたの石は左に呼吸点が3つ、E1からE3までの白石は右に3つあります。手数が同じなら、先に打つほうが勝ちます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>White has two liberties to your three. Keep filling, and you capture one move ahead.</source>
   <translation>白は2手、あなたは3手です。つめ続ければ、1手早く取れます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Now you cannot win the race.</source>
   <translation>もう攻め合いには勝てません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Your stones from D1 to D3 and White's five beside them have two outside liberties each, and share one more, E1. White's outside liberties are G1 and G2. The order matters.</source>
   <translation>D1からD3までのあなたの石と、その隣の白5子は、外ダメが2つずつあり、内ダメのE1を共有しています。白の外ダメはG1とG2です。順番が大切です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>White fills one of yours. Go on.</source>
   <translation>白もダメを1つつめました。続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Fill the outside liberties first, and the shared ones last.</source>
   <translation>外ダメを先につめ、内ダメは最後につめます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>The shared liberty was your own too. Now White is a move ahead.</source>
   <translation>内ダメは、あなたの呼吸点でもありました。これで白が1手早くなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Count before you start. Your stones from D3 to E1 have two liberties, C3 and D4. White's from F1 to F3 have three. If you are behind, look for a move that gains more than one liberty.</source>
   <translation>始める前に数えましょう。D3からE1までのあなたの石は、呼吸点がC3とD4の2つです。F1からF3までの白石は3つです。足りないときは、呼吸点を2つ以上増やす手を探します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You went from two liberties to four. Now it is three against three, and your move.</source>
   <translation>2手が4手に延びました。今は3手対3手で、あなたの番です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You stay a move ahead to the end.</source>
   <translation>最後まで、あなたの1手勝ちです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You were a liberty behind, and White wins by one move.</source>
   <translation>1手足りず、白の1手勝ちです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You are White. Your four stones have their liberties on C1 and D1. Black's four, from E3 to F1, have theirs on E1 and G1. Give atari with a stone that cannot be captured.</source>
   <translation>あなたは白です。あなたの4子の呼吸点はC1とD1です。E3からF1までの黒4子は、E1とG1です。取られない石でアタリにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Black puts you in atari, but it is your move. Capture.</source>
   <translation>黒もアタリにしてきましたが、あなたの番です。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Approach from the side where your own stones are strong.</source>
   <translation>自分の石が強い側から、ダメをつめましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Your stone had only one liberty. Black captures it with atari, and wins the race.</source>
   <translation>その石は呼吸点が1つだけでした。黒はそれを取りながらアタリにし、攻め合いに勝ちます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You are Black. A race that you cannot win may still be a draw. Your stones from C1 to D3 share two liberties with White's, D1 and D2, and have no others. White has one more, on G2. Save your stones.</source>
   <translation>あなたは黒です。勝てない攻め合いでも、引き分けにできることがあります。C1からD3までのあなたの石は、D1とD2を白と共有していて、ほかに呼吸点はありません。白にはもう1つ、G2があります。石を助けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Now whoever fills a shared liberty is captured. Both groups live, in seki.</source>
   <translation>これで、内ダメをつめたほうが取られます。どちらもセキで生きています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>That is self-atari, and White captures.</source>
   <translation>自分からアタリになり、白に取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White could afford to fill a shared liberty, thanks to G2. You are in atari.</source>
   <translation>白はG2のおかげで、内ダメをつめる余裕がありました。あなたはアタリです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Your stones from C1 to D3 and White's from E1 to F3 share D1 and D2, and have no other liberties. White has played far away, at C6. Do what is best for your stones.</source>
   <translation>C1からD3までのあなたの石と、E1からF3までの白石は、D1とD2を共有していて、ほかに呼吸点はありません。白は離れたC6に打ちました。あなたの石にとって最善の行動を選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>A seki needs no move. Leave it alone until the game ends.</source>
   <translation>セキに手入れは要りません。終局までそのままにしておきましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White has three stones inside your group, on D1, D2 and E1. Your last liberties are D3, E2 and F1. White wants to grow those stones into a dead shape, and make you capture it. Live.</source>
   <translation>あなたのグループの中、D1、D2、E1に白が3子あります。残る呼吸点はD3、E2、F1です。白はこの石をナカデの形に増やして、取らせようとしています。生きましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>It is seki. If White adds a stone now, you capture four in a bent row, and that is a living shape.</source>
   <translation>セキです。白がもう1子加えれば、曲がり4目の形で取れて、それは生き形です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White makes a square of four, and can go on to the bulky five. You will get only one eye.</source>
   <translation>白は四角い4子を作り、五目ナカデまで増やせます。眼は1つしかできません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Seki can also take away territory. White's group on the lower edge holds five points in a row, and you have stones on D1 and F1 among them. You cannot kill it, but you can leave it with nothing.</source>
   <translation>セキで地を消すこともできます。下辺の白のグループは一列の5目を囲み、その中のD1とF1にあなたの石があります。殺せませんが、地をゼロにはできます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>It is seki. If White gives atari, you capture first. Your three stones live, and White has no territory.</source>
   <translation>セキです。白がアタリにすれば、あなたが先に取れます。3子は生き、白に地はありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White makes two eyes, and your stones inside are dead.</source>
   <translation>白は二眼を作り、中のあなたの石は死にました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You are White. Your group on the second line holds the five points from A1 to E1, and Black has stones on B1 and D1. Do not settle for seki.</source>
   <translation>あなたは白です。二線のあなたのグループはA1からE1までの5目を囲み、B1とD1に黒石があります。セキで満足してはいけません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You have an eye on each side, and both Black stones are dead.</source>
   <translation>両側に眼ができ、黒石は2つとも死にです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Black makes it seki. You live, but with no territory.</source>
   <translation>黒にセキにされました。生きてはいますが、地はありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Fighting a ko</source>
   <translation>コウ争い</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You are Black. A ko is better than dying. White has played B1, inside your corner group, which has only A2, A1 and C1 left. Find the move that keeps your hopes alive.</source>
   <translation>あなたは黒です。死ぬよりはコウのほうがましです。白が隅のあなたのグループの中、B1に打ち、残りはA2、A1、C1だけです。望みをつなぐ手を見つけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes your stone, and it is a ko. If you win it, you live.</source>
   <translation>白が石を取って、コウになりました。勝てば生きられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has taken the ko at A2, and your six stones in the lower left are in atari. You need a ko threat: a move that will cost White more than the ko is worth, unless White answers. White's group at the top has four in a row, from E9 to H9. Choose J3 (A) or F9 (B).</source>
   <translation>白がA2でコウを取り、左下のあなたの6子はアタリです。コウダテが必要です。受けなければ、白がコウ以上に損をする手です。上辺の白のグループは、E9からH9まで一列の4目です。J3（A）、F9（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You threatened to kill eight stones, so White answers. Now take the ko back at A1.</source>
   <translation>8子を殺す狙いなので、白は受けます。A1でコウを取り返しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now White needs a threat. Count the threats of both sides before you start a ko.</source>
   <translation>今度は白にコウダテが必要です。コウを仕掛ける前に、双方のコウ材を数えましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That threatened only a few points. White ignores it, and ends the ko by capturing your group.</source>
   <translation>数目の狙いしかありません。白は受けずに、あなたのグループを取ってコウを解消します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You have taken the ko back, and White has played J4 as a threat, to push into your area on the right. Compare that with the life of your group in the lower left, where White's B1 is in atari. Choose C1 (A) or J5 (B).</source>
   <translation>あなたがコウを取り返すと、白はJ4にコウダテを打ち、右辺のあなたの地に入ろうとしています。左下のグループの生死と比べましょう。そこでは白のB1がアタリです。C1（A）、J5（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You end the ko, and your group lives. Answer a threat only if it is larger than the ko.</source>
   <translation>コウを解消して、グループは生きました。コウダテは、コウより大きいときだけ受けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You saved a few points, and White takes the ko again. Your group is back in atari.</source>
   <translation>数目は守りましたが、白がまたコウを取ります。グループは再びアタリです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has a rectangle of six in the corner, from A1 to C2, and one outside liberty, on E2. On the side that shape would be alive. In the corner you can make a ko. Start next to the corner point.</source>
   <translation>白は隅にA1からC2までの長方形の6目を持ち、外ダメはE2の1つです。辺なら生きている形ですが、隅ではコウにできます。隅の点の隣から始めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes the other middle point. Stop White from making an eye on C2.</source>
   <translation>白はもう一方の真ん中の点に打ちました。C2に眼を作らせないようにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White throws in a stone, and your two are in atari. Capture.</source>
   <translation>白がホウリコみ、あなたの2子はアタリです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That was a ko capture for the life of the group. White needs a threat before taking back.</source>
   <translation>グループの生死をかけたコウを取りました。白が取り返すには、コウダテが必要です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has the same rectangle, from A1 to C2, but no outside liberty. A ko can be lost, so never settle for one when there is a sure way. Kill the group outright.</source>
   <translation>白はA1からC2までの同じ長方形ですが、外ダメがありません。コウは負けることもあるので、確実な道があるならコウにしてはいけません。無条件で殺しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes the other middle point. Use White's shortage of liberties.</source>
   <translation>白はもう一方の真ん中の点に打ちました。白のダメヅマリを利用しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White cannot make two eyes now, and there is no ko.</source>
   <translation>白はもう二眼を作れず、コウもありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>Opening on 9 by 9</source>
   <translation>9路盤の布石</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The whole game</source>
   <translation>一局の流れ</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are Black. On 9 by 9, one stone near the centre reaches every corner, and a stone near the edge reaches almost nothing. Open the game. Choose B2 (A), E2 (B), E5 (C) or F6 (D).</source>
   <translation>あなたは黒です。9路盤では、中央近くの1子がすべての隅に届き、端に近い石はほとんどどこにも届きません。初手を打ちましょう。B2（A）、E2（B）、E5（C）、F6（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The centre point is close to every fight that can start.</source>
   <translation>天元は、どこで戦いが起きても近くにあります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>On the fourth line from two edges, it claims a corner and still faces the centre.</source>
   <translation>2つの端から四線の位置で、隅を占めながら中央にも向いています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>Your stone holds a point or two, while White faces the whole board.</source>
   <translation>あなたの石は1、2目を囲うだけで、白は盤全体を見渡しています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The second line is too low this early. White takes the centre and presses you down.</source>
   <translation>序盤の二線は低すぎます。白に中央を占められ、圧迫されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You hold the centre with E5, and White has played E3 to settle on the lower side. Limit that stone, and start to mark out a side of your own. Choose G4 (A), E6 (B) or H2 (C).</source>
   <translation>あなたはE5で中央を占め、白は下辺に治まろうとE3に打ちました。その石を制限しながら、自分の辺を作り始めましょう。G4（A）、E6（B）、H2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>It stops White from spreading to the right, and works with E5 to claim the right side.</source>
   <translation>白が右へ広がるのを止め、E5と協力して右辺を占めます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That is too deep in the corner. It surrounds almost nothing.</source>
   <translation>隅に深く入りすぎです。ほとんど何も囲えません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That stays too close to E5, and claims nothing new. White spreads out along the lower side.</source>
   <translation>E5に近すぎて、新しく得るものがありません。白は下辺に広がります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>White has E3 and now C4, and wants to move up the left side. You have E5 and G4. Think of where the border between you will run. Choose F5 (A), H2 (B) or C5 (C).</source>
   <translation>白はE3に続いてC4に打ち、左辺を上へ進もうとしています。あなたの石はE5とG4です。境界線がどこにできるかを考えましょう。F5（A）、H2（B）、C5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You stand in White's way, so the whole top can become yours.</source>
   <translation>白の行く手をさえぎったので、上側全体があなたの地になりそうです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>E5 and G4 were safe already. White walks up the left side.</source>
   <translation>E5とG4はもともと安全でした。白は左辺を上へ進みます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That takes a few points in one corner, and White takes many more at the top left.</source>
   <translation>隅で数目を得る間に、白は左上でずっと多くを得ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are White. Your stones on D4 and D6 face the left side, and Black's on F4 and F6 face the right. Black has just played E7, heading for the top left corner. Choose C5 (A), D7 (B) or G8 (C).</source>
   <translation>あなたは白です。D4とD6のあなたの石は左辺を、F4とF6の黒石は右辺を向いています。黒がE7に打ち、左上隅へ向かってきました。C5（A）、D7（B）、G8（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You block, and the left side stays yours. A small board is won by such borders.</source>
   <translation>オサえれば、左辺はあなたのものです。小さな盤は、こうした境界で勝負が決まります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That adds a stone where you were safe, and leaves the top left corner open.</source>
   <translation>安全なところに石を足しただけで、左上隅はあいたままです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>One stone behind Black's lines has a hard life, and your own corner is still open.</source>
   <translation>黒の陣地の奥の1子は苦しく、自分の隅もまだあいています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are White. Black has played D8, bending around your stone on D7. A move that bends around a touching stone is called a hane. Keep as much of the left side as you safely can. Choose B7 (A), C5 (B) or C8 (C).</source>
   <translation>あなたは白です。黒がD7のあなたの石に回り込んで、D8に打ちました。接している石に回り込む手をハネといいます。無理のない範囲で、左辺をできるだけ広く守りましょう。B7（A）、C5（B）、C8（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You block with a hane of your own. Give way only when a block would be captured.</source>
   <translation>こちらもハネてオサえます。ゆるめるのは、オサえた石が取られるときだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That gives way too far, and Black walks into the corner.</source>
   <translation>ゆるめすぎです。黒に隅へ入られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That does not stop Black, who walks into the corner.</source>
   <translation>それでは黒を止められず、隅へ入られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Good shape</source>
   <translation>よい形</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are Black. Stones have good shape when each one does a lot of work. White has played E4, touching your stone on D4. When stones touch, answer closely: bend around the other stone with a hane, or extend straight from your own. Choose B4 (A), C2 (B), D5 (C) or E3 (D).</source>
   <translation>あなたは黒です。1つ1つの石がよく働いているのが、よい形です。白がE4に打ち、D4のあなたの石にツケてきました。石が接したら、近くで受けましょう。相手の石にハネるか、自分の石からまっすぐノビます。B4（A）、C2（B）、D5（C）、E3（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The hane takes a liberty from E4, and guards the corner.</source>
   <translation>ハネはE4の呼吸点を1つ減らし、隅を守ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Extending gives your stones five liberties, and leaves nothing to cut.</source>
   <translation>ノビると呼吸点は5つになり、切られる所もありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That is too far from the fight. White bends around D4 and takes its liberties.</source>
   <translation>戦いから遠すぎます。白にD4をハネられ、呼吸点を減らされます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Your stones on F4 and G4 stand side by side with White's on F3 and G3. A proverb says: play hane at the head of two stones. Choose F2 (A), H3 (B) or F5 (C).</source>
   <translation>F4とG4のあなたの石が、F3とG3の白石と並んでいます。「二目の頭は見ずハネよ」という格言があります。F2（A）、H3（B）、F5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The two White stones have just two liberties left, both on the second line, and are cut off from K4.</source>
   <translation>白2子の呼吸点は二線の2つだけになり、K4とも切り離されました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That adds a stone where you were strong, and lets White get ahead along the third line.</source>
   <translation>強いところに石を足しただけで、白に三線を先に進まれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>From below you push White toward the stone on K4, where White wants to go.</source>
   <translation>下からでは、白を行きたがっているK4の石のほうへ押してしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are White. Now take the other side. Your stones on F3 and G3 are about to be hit on the head. Get ahead of Black's F4 and G4 first. Choose H3 (A), F2 (B) or G2 (C).</source>
   <translation>あなたは白です。今度は反対の立場です。F3とG3のあなたの石は、頭をハネられそうです。黒のF4とG4より先に出ましょう。H3（A）、F2（B）、G2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>One step ahead, your stones have more liberties and reach toward K4.</source>
   <translation>1歩先に出れば、呼吸点が増え、K4にも近づきます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That turns toward the edge, and Black can still hit your stones on the head.</source>
   <translation>端のほうへ曲がったので、黒はまだ頭をハネられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are White. Black has just played D3. Your stones on E4 and F3 touch only diagonally, and Black could cut between them. Mend that. Choose E2 (A), F4 (B) or G4 (C).</source>
   <translation>あなたは白です。黒がD3に打ちました。E4とF3のあなたの石は斜めに接しているだけで、黒に切られるおそれがあります。守りましょう。E2（A）、F4（B）、G4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The solid connection leaves no weakness at all.</source>
   <translation>カタツギなら、傷はまったく残りません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>A tiger's mouth: a Black stone on F4 would be in atari at once. It also reaches a step further.</source>
   <translation>カケツギです。黒がF4に打っても、すぐアタリです。しかも1歩先へ進んでいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Black cuts, and your stones are in two weak parts.</source>
   <translation>黒に切られ、あなたの石は弱い2つに分かれました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are Black. Your stone on G3 stands between White's on E3 and J3, and should head for the centre. Find a step that is both quick and hard to cut. Choose G2 (A), G4 (B) or G5 (C).</source>
   <translation>あなたは黒です。G3のあなたの石は白のE3とJ3の間にあり、中央へ向かうべきです。速くて、しかも切られにくい進み方を見つけましょう。G2（A）、G4（B）、G5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The one-point jump skips one point in a straight line. It is twice as fast as a solid step, and seldom wrong.</source>
   <translation>一間トビは、まっすぐ1路あけて進みます。ノビの2倍の速さで、「一間トビに悪手なし」といわれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That is safe from a cut, but so slow that White can get in front of you.</source>
   <translation>切られる心配はありませんが、遅すぎて白に先回りされます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>There is no room for two eyes between the White stones, so you must go up.</source>
   <translation>白石の間に二眼の余地はないので、上へ出なければなりません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Bad shape</source>
   <translation>悪い形</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You are Black. Three stones in an L, with the fourth point of their square empty, make an empty triangle. The third stone adds just one liberty, and goes nowhere. Develop your stones on F3 and F4 without making one. Choose F6 (A), G3 (B) or G4 (C).</source>
   <translation>あなたは黒です。3子がL字に並び、四角の残り1点があいている形をアキ三角といいます。3つ目の石は呼吸点を1つ増やすだけで、どこへも進みません。アキ三角を作らずに、F3とF4の石を発展させましょう。F6（A）、G3（B）、G4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>The jump takes your stones toward the centre, and every stone works.</source>
   <translation>トビで中央へ進み、どの石もよく働いています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That is an empty triangle, with G4 as its empty point. You have spent a move and hardly gained anything.</source>
   <translation>G4があいたアキ三角です。1手かけたのに、ほとんど何も得ていません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That is an empty triangle, with G3 as its empty point. You have spent a move and hardly gained anything.</source>
   <translation>G3があいたアキ三角です。1手かけたのに、ほとんど何も得ていません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>The worst shape is to have your stones split by a line of the other side's. White has played H4, aiming at the gap between your G3 and G5. Such a move is called a peep. Choose H3 (A), G4 (B) or H5 (C).</source>
   <translation>いちばん悪いのは、相手の石に突き抜かれる裂かれ形です。白がH4に打ち、あなたのG3とG5の隙間を狙っています。こういう手をノゾキといいます。H3（A）、G4（B）、H5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You connect, and your three stones are one strong line. It is nearly always right to connect against a peep.</source>
   <translation>ツゲば、3子は強い1本の線になります。ノゾキには、ほとんどの場合ツグのが正解です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>White pushes through, and your stones on the third line are cut off.</source>
   <translation>白に突き抜かれ、三線のあなたの石が切り離されました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>White pushes through, and your stone on G3 is cut off.</source>
   <translation>白に突き抜かれ、G3のあなたの石が切り離されました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Now give White that bad shape. White's stones on F3 and H3 have a gap between them, and your line of stones ends at G4, just above it. Choose F4 (A), G3 (B) or G7 (C).</source>
   <translation>今度は白を、その悪い形にしましょう。F3とH3の白石の間には隙間があり、あなたの石の列は、そのすぐ上のG4まで来ています。F4（A）、G3（B）、G7（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You drive through the gap. Both White stones lose a liberty, and H3 is in trouble.</source>
   <translation>隙間を突き抜きました。白石はどちらも呼吸点が減り、H3は苦しくなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That leaves the gap alone, and White can still connect on G3.</source>
   <translation>隙間はそのままで、白はまだG3でツゲます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Your line was strong enough already, and White can still connect on G3.</source>
   <translation>あなたの石はもう十分に強く、白はまだG3でツゲます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Your group in the lower left corner is alive, and has crawled along the second line as far as F2. Each further step gains you one point, and gives White one more stone in a wall that faces the whole board. Choose L8 (A), G2 (B) or H2 (C).</source>
   <translation>左下隅のあなたのグループは生きていて、二線をF2までハっています。これ以上は1歩につき1目の得で、白には盤全体に向いた壁の石を1つずつ与えます。L8（A）、G2（B）、H2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Once a group is alive, stop crawling and take a large point. The second line is called the line of defeat.</source>
   <translation>生きたらハウのをやめて、大場に向かいましょう。二線は敗線と呼ばれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That gains little on the second line, and leaves the open sides to White.</source>
   <translation>二線で得るものは少なく、あいている辺を白に譲ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Opening on 13 by 13</source>
   <translation>13路盤の布石</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You are Black. On 13 by 13 the centre is too far from the corners to hold them. You have K10, and White has D4. Two corners are still empty. Choose D10 (A), G2 (B), G7 (C) or K4 (D).</source>
   <translation>あなたは黒です。13路盤では、中央は隅から遠く、隅までは押さえられません。あなたはK10、白はD4にいます。隅はまだ2つあいています。D10（A）、G2（B）、G7（C）、K4（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Empty corners come first, as two edges help you to surround them.</source>
   <translation>まずアキ隅です。2つの端が、囲うのを助けてくれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>A stone in the centre surrounds nothing yet, and White takes another corner.</source>
   <translation>中央の石はまだ何も囲えず、白にもう1つ隅を取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>The second line is too low, and a side is worth less than a corner.</source>
   <translation>二線は低すぎますし、辺は隅より価値が低いのです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Every corner has a stone: yours are on K10 and L4, and White's on D4 and D10. Next, enclose a corner of your own with a second stone, or approach one of White's. Choose F3 (A), J3 (B), L5 (C) or M2 (D).</source>
   <translation>どの隅にも石があります。あなたはK10とL4、白はD4とD10です。次は、もう1子で自分の隅をシマるか、白の隅にカカります。F3（A）、J3（B）、L5（C）、M2（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>With L4 it makes a corner enclosure: two stones that hold about ten points.</source>
   <translation>L4と合わせてシマリになります。2子で10目ほどを確保します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>An approach keeps White from enclosing the corner, and starts your lower side.</source>
   <translation>カカリは白のシマリを妨げ、あなたの下辺の足がかりにもなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Stones that touch each other cover too little ground in the opening.</source>
   <translation>布石で石をくっつけて打つと、押さえる範囲が狭すぎます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>After the corners come the sides. Your lower right corner is enclosed by L4 and J3. The top side, between White's D10 and your K10, is still open. Choose K5 (A), L2 (B) or G11 (C).</source>
   <translation>隅の次は辺です。右下隅はL4とJ3でシマっています。白のD10とあなたのK10の間の上辺は、まだあいています。K5（A）、L2（B）、G11（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>An extension along the third line takes the side that both players wanted.</source>
   <translation>三線のヒラキで、双方が打ちたかった辺を占めます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>That corner was yours already. White takes the top side.</source>
   <translation>その隅は、すでにあなたのものでした。白に上辺を占められます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>A stone on the fourth line does not own the corner under it. White has come in at L3, under your K4. Do not try to kill it. Block it, and build a wall that faces your widest side. Choose J5 (A), L4 (B) or M4 (C).</source>
   <translation>四線の石は、その下の隅まで確保してはいません。白があなたのK4の下、L3に入ってきました。殺そうとしてはいけません。オサえて、いちばん広い辺に向いた壁を作りましょう。J5（A）、L4（B）、M4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You shut White out of the right side, and your wall will face K10.</source>
   <translation>白を右辺から締め出し、壁はK10のほうを向きます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That blocks nothing, so White can move out along either side.</source>
   <translation>どちらもオサえていないので、白はどちらの辺へも進めます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is too low. White pushes out above it, or along the lower side.</source>
   <translation>低すぎます。白はその上か、下辺へ出てきます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You approached White's D10 with F11, and White has played H11 on its other side. That is a pincer: it leaves you no room to extend. Find room somewhere else. Choose C11 (A), F9 (B) or F12 (C).</source>
   <translation>白のD10にF11とカカると、白は反対側のH11に打ちました。これがハサミで、ヒラく余地がありません。別の場所に活路を探しましょう。C11（A）、F9（B）、F12（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You jump out to the centre, and keep White's two stones apart.</source>
   <translation>中央へトビ出し、白の2子を分断します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You trade: White may have the outside, and you take the corner.</source>
   <translation>フリカワリです。外側は白に譲り、隅をもらいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/39-invading.sgf" />
   <source>There is no room for two eyes at the edge, and White can shut you in.</source>
   <translation>端には二眼の余地がなく、白に封鎖されてしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Sente and gote</source>
   <translation>先手と後手</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>You are Black. A move that must be answered is sente: you get to choose again. One that needs no answer is gote. You can capture two stones at F6, or play the hane at F1, under White's wall. In the right order you get both. Choose F6 (A) or F1 (B).</source>
   <translation>あなたは黒です。相手が受けなければならない手が先手で、次もまた自分が選べます。受ける必要のない手は後手です。F6で2子を取る手と、白の壁の下のF1にハネる手があります。順番が正しければ、両方打てます。F6（A）、F1（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F1 is in atari. Connect at E1.</source>
   <translation>白がオサえ、F1はアタリです。E1にツギましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>You threatened to cut at G2, so White had to defend. It is still your turn: capture at F6.</source>
   <translation>G2の切りがあるので、白は守るしかありません。まだあなたの番です。F6で取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Play your sente moves first, and then the largest gote.</source>
   <translation>先手を先に打ち、それからいちばん大きな後手を打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>The capture was gote. Now the hane on the lower edge is White's, in sente.</source>
   <translation>取る手は後手でした。下辺のハネは、白に先手で打たれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>This time White has played the hane at E1, and connected at F1. Before you answer a move, ask what it threatens. Your stone on D1 has two liberties. The capture at F6 is worth four points. Choose D2 (A) or F6 (B).</source>
   <translation>今度は白がE1にハネて、F1にツギました。受ける前に、その手の狙いを考えましょう。D1のあなたの石は呼吸点が2つです。F6で取る手は4目です。D2（A）、F6（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White threatened to cut at D2 and break into your corner, which is worth more than two stones.</source>
   <translation>白はD2に切って隅を破る手を狙っていました。それは2子より大きいのです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White cuts and catches D1. You lose more than you took.</source>
   <translation>白に切られて、D1を取られます。得たものより損のほうが大きくなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White has again played E1 and F1, but now you have one more stone, on C2. Ask again what White threatens. Choose F6 (A) or D2 (B).</source>
   <translation>白はまたE1とF1に打ちましたが、今度はC2にあなたの石がもう1つあります。白の狙いを、もう一度考えましょう。F6（A）、D2（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>A White stone on D2 would be in atari at once. So White's move was gote, and you are free to capture.</source>
   <translation>白がD2に打っても、すぐアタリです。つまり白の手は後手で、あなたは安心して取れます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>There was no threat. You answered from habit, and White saves the two stones.</source>
   <translation>狙いはありませんでした。つい受けている間に、白は2子を助けます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Do not follow the other player around the board. White has played H2, on the second line next to your lower right corner, where you have four stones. The whole top side is still open. Choose J2 (A) or G11 (B).</source>
   <translation>相手について回ってはいけません。白は、あなたの石が4つある右下隅の隣の二線、H2に打ちました。上辺はまだ、まるごとあいています。J2（A）、G11（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White can take only a few points from your corner, so you take sente and play the larger move.</source>
   <translation>白が隅から取れるのは数目だけなので、手を抜いて大きな所に先着します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>That saves a few points, and hands the top side to White.</source>
   <translation>数目を守って、上辺を白に渡してしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Closing the borders</source>
   <translation>境界を決める</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>You are Black. The endgame begins when every group is safe. What is left is at the borders. Your wall runs from E1 to E9, with White's on its right. Look along yours for a gap. Choose E5 (A), B5 (B) or H5 (C).</source>
   <translation>あなたは黒です。どのグループも安全になると、ヨセが始まります。残っているのは境界です。あなたの壁はE1からE9までで、白の壁はその右にあります。自分の壁に隙間がないか調べましょう。E5（A）、B5（B）、H5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The wall is closed, and everything to its left is yours.</source>
   <translation>壁が閉じて、その左側はすべてあなたの地です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A stone inside your own area gains nothing, and White pushes through the gap.</source>
   <translation>自分の地の中に打っても得はなく、白に隙間から出られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A stone inside White's area cannot live, and White pushes through the gap.</source>
   <translation>白の地の中の石は生きられず、白に隙間から出られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The two walls stop at E2 and F2, one step short of the lower edge. Do not just go straight down. Play the hane at F1, under White's wall.</source>
   <translation>2つの壁は、下の端の1路手前、E2とF2で止まっています。ただサガるのではなく、白の壁の下のF1にハネましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White blocks one point further back, and your stone on F1 is in atari. Choose E1 (A) or D1 (B).</source>
   <translation>白は1路下がった所でオサえ、F1のあなたの石はアタリです。E1（A）、D1（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Hane and connect: you have moved the border by a point. It is the most common endgame move of all.</source>
   <translation>ハネツギで、境界を1目動かしました。いちばんよく出てくるヨセです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Now White has played the hane, at E1, under the end of your wall on E2. Stop it from going further. Choose C3 (A) or D1 (B).</source>
   <translation>今度は白が、あなたの壁の端E2の下、E1にハネました。これ以上入らせないようにしましょう。C3（A）、D1（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Your block was atari, and White connects. Now look at the liberties of D1. Choose B8 (A), C2 (B) or D2 (C).</source>
   <translation>オサエがアタリなので、白はツギました。ここでD1の呼吸点を見ましょう。B8（A）、C2（B）、D2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>After a block on the edge, check for the cut behind it. Now there is none.</source>
   <translation>一線でオサえた後は、その後ろの断点を確かめましょう。これでもうありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White cuts, and D1 is in atari with nowhere to run.</source>
   <translation>白に切られ、D1はアタリで逃げ場がありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>That lets White crawl on along the edge, and each step costs you points.</source>
   <translation>白に一線をハって入られ、1歩ごとに地が減ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White's area in the lower right is open underneath: its stones on D3, F3 and H3 are all on the third line. You have a stone on the second line, at C2. Reach as far in as you can without being cut off. Choose C1 (A), D2 (B) or F1 (C).</source>
   <translation>右下の白地はスソがあいています。D3、F3、H3の石は、どれも三線です。あなたは二線のC2に石があります。切られない範囲で、できるだけ深く入りましょう。C1（A）、D2（B）、F1（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>This long slide along the edge is the monkey jump. It stays linked to C2, and takes away many points.</source>
   <translation>一線へ大きくすべるこの手が、サルスベリです。C2とつながったまま、地を大きく減らします。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A single step is easy to block, and takes away much less.</source>
   <translation>1歩だけではオサえられやすく、減らせる地はずっと少なくなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>That only guards your own corner, and takes nothing from White.</source>
   <translation>自分の隅を守るだけで、白地は少しも減りません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The last moves fill neutral points, and they fill liberties too. White has just played F1, next to your stones on E1 and E2. One neutral point is left, at F9. Count liberties before you take it. Choose D2 (A) or F9 (B).</source>
   <translation>最後はダメをつめますが、それは呼吸点もつめることになります。白が、E1とE2のあなたの石の隣、F1に打ちました。残るダメはF9の1つです。つめる前に、呼吸点を数えましょう。D2（A）、F9（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Your two stones had only two liberties, and needed to connect. Check every cutting point before you pass.</source>
   <translation>2子は呼吸点が2つしかなく、手入れが必要でした。パスの前に、断点をすべて確かめましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White cuts with atari. If you run to D1, White captures three stones at C1.</source>
   <translation>白に切られてアタリです。D1へ逃げても、C1で3子を取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Win or lose, counting liberties is the skill that all of Go rests on. Restart to play again.</source>
   <translation>勝っても負けても、呼吸点を数える力は囲碁のすべての土台になります。もう一局打つには「やり直す」を選んでください。</translation>
  </message>
  <message>
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Time to play. In Capture Go, the first player to capture anything wins. You are Black, against the computer, and start with stones on D4 and E3. White has D3 and E4. Before each move, ask: is one of my groups in atari? Is one of White's?</source>
   <translation>対局してみましょう。石取りゲームでは、先に石を1つでも取ったほうが勝ちです。あなたは黒で、相手はコンピューターです。あなたの石はD4とE3、白石はD3とE4にあります。打つ前に毎回、自分の石や白石がアタリになっていないか確かめましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Opening on 19 by 19</source>
   <translation>19路盤の布石</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are Black. The large board opens in the same order: corners, then enclosures and approaches, then sides. Count lines from the two nearest edges: Q16 is a 4-4 point, or star point, and R4 is a 3-4 point. The star point is quick and faces outward. The 3-4 point is closer to territory, and wants a second stone. You have both, and White has D4 and D16. Choose F3 (A), P3 (B), R5 (C) or S2 (D).</source>
   <translation>あなたは黒です。大きな盤でも、布石の順番は同じです。隅、シマリとカカリ、そして辺です。近い2つの端から数えて、Q16は4の四の星、R4は3の四の小目です。星は足が速く、外に向いています。小目は地に近く、もう1手かけたい石です。あなたはその両方を、白はD4とD16を占めています。F3（A）、P3（B）、R5（C）、S2（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>This knight's move from R4, two along and one across, encloses the corner.</source>
   <translation>R4から2路進んで1路ずれた、このケイマで隅をシマります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Approaching White's corner is just as large as enclosing your own.</source>
   <translation>白の隅へのカカリは、自分の隅のシマリと同じくらい大きな手です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>All four corners are enclosed. Now play in the widest gap. On the right side you have R4, R10 and R14. The lower side is empty from White's F3 to your P3, and the top from White's F17 to your Q16. Choose K4 (A), L17 (B), R7 (C) or R12 (D).</source>
   <translation>四隅はすべてシマられました。次は、いちばん広い所に打ちます。右辺にはR4、R10、R14にあなたの石があります。下辺は白のF3からあなたのP3まで、上辺は白のF17からあなたのQ16まであいています。K4（A）、L17（B）、R7（C）、R12（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>A stone in a wide gap between the two sides grows your area and limits White's.</source>
   <translation>双方の間の広い所に打てば、自分の勢力圏を広げ、白のそれを制限できます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That gap is narrow, and both its ends are yours already. White takes a wide side.</source>
   <translation>そこは狭く、両端ともすでにあなたの石です。白に広い辺を占められます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are White. Your stones on E4, F4 and F3 make a wall two stones high, facing the lower side. The stronger the wall, the further you can extend from it: from one stone skip two points, and from two stones skip three. Choose K4 (A), G3 (B) or G4 (C).</source>
   <translation>あなたは白です。E4、F4、F3のあなたの石は、下辺に向いた高さ2子の壁です。壁が強いほど、遠くまでヒラけます。1子からは二間、2子からは三間です。K4（A）、G3（B）、G4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You skip three points, and a Black stone that came between would be in trouble.</source>
   <translation>三間にヒラきました。黒が間に入ってきても、苦しくなるだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That surrounds nothing. The wall is wasted.</source>
   <translation>それでは何も囲えません。壁がむだになります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are White. Your wall in the lower left, from C6 around to G3, is strong and in no danger. Such a wall is called thickness. Stones near thickness have little to do, so play away from it. Choose E6 (A), H4 (B) or O17 (C).</source>
   <translation>あなたは白です。C6からG3まで続く左下のあなたの壁は、強くて何の心配もありません。こういう壁を厚みといいます。厚みの近くの石は働きが乏しいので、離れて打ちましょう。E6（A）、H4（B）、O17（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You approach a new corner. Your wall will help in any fight that comes its way.</source>
   <translation>新しい隅にカカります。戦いがそちらへ及べば、壁が助けてくれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That makes a strong group stronger, and gains only a few points.</source>
   <translation>強い石をさらに強くするだけで、得は数目です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are Black. Urgent moves come before big ones. The top side is wide open. But in the lower right, White has just pushed to P3, and threatens to go on under your Q4 and take the corner. Choose K16 (A) or Q3 (B).</source>
   <translation>あなたは黒です。大場より急場です。上辺は大きくあいています。しかし右下では、白がP3に出て、あなたのQ4の下を進んで隅を取ろうとしています。K16（A）、Q3（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You keep the corner, and with it the eyes of your group. Finish a close fight before you leave it.</source>
   <translation>隅を守り、グループの眼も守りました。接近戦は、一段落させてから離れましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That was a big point, but White takes the corner, and your stones have lost their base.</source>
   <translation>大場ではありますが、白に隅を取られ、あなたの石は根拠を失いました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>Playing with a handicap</source>
   <translation>置き碁の打ち方</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You are Black. You have four handicap stones, on the corner star points, and White has approached D4 at F3. Handicap stones stand high: they are good for attack and for large areas, and poor at holding a corner. Do not huddle. Choose B4 (A), H3 (B) or D5 (C).</source>
   <translation>あなたは黒です。四隅の星に4子を置き、白がD4にF3とカカってきました。置き石は位が高く、攻めや大きな模様には向きますが、隅を守るのは苦手です。縮こまってはいけません。B4（A）、H3（B）、D5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A pincer. You have more stones on the board, so an early fight favours you.</source>
   <translation>ハサミです。盤上の石はあなたのほうが多いので、早い戦いは有利です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That is too low and too timid. It gives White the outside.</source>
   <translation>低すぎて、弱気すぎます。外側を白に渡してしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That is too slow. It covers hardly more than D4 did alone.</source>
   <translation>遅すぎます。押さえる範囲は、D4の1子だけのときとほとんど変わりません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>With six stones you also have K4, so White's approach at F3 is pincered already. Attack it. Play the diagonal move E3, which keeps White out of the corner.</source>
   <translation>六子局ではK4にも石があるので、白のF3のカカリは初めからハサまれています。攻めましょう。E3にコスミツケて、白を隅に入れないようにします。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White stands up, but K4 takes away the room that two stones need. Now keep your own stones out in the open. Choose C6 (A), D3 (B) or D6 (C).</source>
   <translation>白は立ちましたが、2子に必要なヒラキの場所にはK4があります。今度は、自分の石を広いほうへ出しましょう。C6（A）、D3（B）、D6（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You build the left side, while White still has no base. That is how handicap stones make profit.</source>
   <translation>あなたは左辺を築き、白にはまだ根拠がありません。置き石は、こうして得を生みます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That huddles in the corner, and lets White take the outside.</source>
   <translation>隅に縮こまって、外側を白に取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White has approached your stone on D4 from both sides, at F3 and C6. The stronger player hopes to shut you in. Stay out in the open, and keep White's stones apart. Choose C3 (A), C4 (B) or F4 (C).</source>
   <translation>白がD4のあなたの石に、F3とC6の両ガカリをしました。上手はあなたを封鎖したいのです。外へ頭を出し、白石を分断しておきましょう。C3（A）、C4（B）、F4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You lean on one stone and come out between the two. White has two groups to look after.</source>
   <translation>片方の石にモタれて、間から出ていきます。白は2つのグループの面倒を見なければなりません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White shuts you in, and joins both stones into one strong wall.</source>
   <translation>白に封鎖され、2つの石が1つの強い壁になりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That stays in the corner, and lets White shut you in.</source>
   <translation>隅にとどまっていると、白に封鎖されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White has invaded at C3, under your D4. This is no disaster: White gets a small corner, and you get a wall. You have a stone on K4, on the lower side. Make the wall face it. Choose D3 (A), B4 (B) or E5 (C).</source>
   <translation>白があなたのD4の下、C3に入ってきました。困ることはありません。白は小さな隅を、あなたは壁を得ます。下辺のK4に石があるので、壁をそちらへ向けましょう。D3（A）、B4（B）、E5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White must crawl up the left side, and your wall and K4 frame a large area.</source>
   <translation>白は左辺をハウしかなく、壁とK4で大きな模様ができます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That is too low. White comes out along the lower side, and K4 is wasted.</source>
   <translation>低すぎます。白に下辺へ出られ、K4がむだになります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You are White. Soon you will give a handicap yourself. Black has three stones, on D4, Q4 and Q16, and you move first. You start far behind, but the game is long. Choose K10 (A), D16 (B) or Q2 (C).</source>
   <translation>あなたは白です。やがて、あなたが石を置かせる番になります。黒はD4、Q4、Q16に3子を置き、あなたが先に打ちます。大きく遅れて始まりますが、一局は長いものです。K10（A）、D16（B）、Q2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>Take the empty corner, and play sound moves. The chances will come, with no need for tricks.</source>
   <translation>アキ隅を占めて、本手を打っていきましょう。ハメ手を使わなくても、チャンスは来ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A stone in the centre surrounds nothing yet, and Black takes the last corner.</source>
   <translation>中央の石はまだ何も囲えず、黒に最後の隅を取られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A fight where Black is strong only helps Black, who can still take the last corner.</source>
   <translation>黒の強い所で戦っても黒を助けるだけで、最後の隅も黒に取られかねません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Joseki: the 3-3 invasion</source>
   <translation>定石：三々入り</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Ten joseki</source>
   <translation>10の定石</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are Black. A joseki is a corner sequence that is fair to both sides. Learn the reason for each move, and the order will follow. In the first joseki, White invades at C3, the 3-3 point under your star point on D4. Choose B4 (A), E5 (B) or C4 (C).</source>
   <translation>あなたは黒です。定石は、双方が互角になる隅の手順です。1手ごとの理由を覚えれば、順番は自然についてきます。1つ目の定石では、白がD4の星の下の三々、C3に入ります。B4（A）、E5（B）、C4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You block the left side, so White crawls along the lower one. Extend to E4, and stay on top.</source>
   <translation>左辺をオサえたので、白は下辺をハイます。E4にノビて、上を占め続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White slides out and has the corner. You have a wall with no cutting point, and the next move.</source>
   <translation>白はスベって隅を得ました。あなたには断点のない壁と、先手があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are White. Play the first joseki from the other side. You have invaded at C3, and Black has blocked at C4. Your stone needs room for two eyes. Choose B2 (A), D3 (B) or B3 (C).</source>
   <translation>あなたは白です。1つ目の定石を、反対側から打ちます。あなたがC3に入り、黒はC4にオサえました。あなたの石には、二眼の余地が必要です。B2（A）、D3（B）、B3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You crawl the way that is open, and Black extends. Now get ahead of Black's wall. Choose F2 (A) or D2 (B).</source>
   <translation>あいているほうへハウと、黒はノビました。今度は、黒の壁より先に出ましょう。F2（A）、D2（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The knight's move slides out in front, so Black cannot shut you in.</source>
   <translation>ケイマで先へスベれば、黒は封鎖できません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is an empty triangle, and lets Black block the lower side.</source>
   <translation>アキ三角ですし、黒に下辺をオサえられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That makes your space no wider, and Black blocks the other side too.</source>
   <translation>ふところは広がらず、黒にもう片方もオサえられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are Black. In the second joseki you shut White in. White has C3 and D3, you have played the hane at E3, and White has answered with a hane at E2. Your stone on E3 is short of liberties. Choose C6 (A) or F3 (B).</source>
   <translation>あなたは黒です。2つ目の定石では、白を閉じ込めます。白はC3とD3にいて、あなたのE3のハネに、白もE2とハネました。E3のあなたの石は、呼吸点が少なくなっています。C6（A）、F3（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Extending makes your stone safe, and White crawls for more room. Stay one step ahead, at G3.</source>
   <translation>ノビれば石は安全で、白は広さを求めてハイます。G3に打って、1歩先を保ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White has the edge, and you have a long wall. Staying ahead keeps White from bending around its end.</source>
   <translation>白は端を、あなたは長い壁を得ました。先に出ていれば、白に頭をハネられません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White puts E3 in atari, and breaks out along the lower side.</source>
   <translation>白にE3をアタリにされ、下辺へ破られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The second joseki goes on. White has widened the corner with the hane at B4, you have blocked at B5, and White has connected at B3. Your stones on B5 and C4 touch only diagonally. Choose C6 (A), B6 (B) or G2 (C).</source>
   <translation>2つ目の定石の続きです。白はB4のハネで隅を広げ、あなたがB5にオサえると、B3にツギました。B5とC4のあなたの石は、斜めに接しているだけです。C6（A）、B6（B）、G2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>A tiger's mouth guards the cut, and faces the side. White has about ten points and the next move, and you have thickness.</source>
   <translation>カケツギが断点を守り、辺にも向いています。白は10目ほどの地と先手を、あなたは厚みを得ました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is low, and still leaves a weakness at C5.</source>
   <translation>位が低く、C5の傷も残ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That gains little, and leaves the cut at C5.</source>
   <translation>得は小さく、C5の切りが残ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The third joseki is for when you want the corner back. White has C3, D3 and E2, as before. This time answer with a second hane, at F2.</source>
   <translation>3つ目の定石は、隅を取り返したいときに使います。白は先ほどと同じく、C3、D3、E2にいます。今度はF2に二段バネしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White cuts, and your stone on E3 is in atari. Choose E4 (A) or G2 (B).</source>
   <translation>白が切り、E3のあなたの石はアタリです。E4（A）、G2（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You connect the stone that matters. The one on F2 is bait.</source>
   <translation>大事な石をツギます。F2の石は捨て石です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White captures E3, and your wall falls apart.</source>
   <translation>白にE3を取られ、壁が崩れました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The third joseki goes on. White has played G2, and your stone on F2 is in atari. White's corner stones on C3 and D3 are joined to E2 only diagonally. Choose F1 (A) or D2 (B).</source>
   <translation>3つ目の定石の続きです。白がG2に打ち、F2のあなたの石はアタリです。隅のC3とD3の白石は、E2と斜めに接しているだけです。F1（A）、D2（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You cut with atari, and White captures F2. Now play C2, under the two corner stones.</source>
   <translation>切ってアタリにすると、白はF2を取ります。次は、隅の2子の下のC2に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>C3 and D3 are caught. It is a trade: you have the corner, and White has a strong shape on the lower side.</source>
   <translation>C3とD3を捕まえました。フリカワリで、あなたは隅を、白は下辺の強い形を得ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Running along the edge only loses two stones instead of one.</source>
   <translation>一線へ逃げても、1子が2子になって取られるだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Joseki: approaching the star point</source>
   <translation>定石：星へのカカリ</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You are Black. The fourth joseki is the peaceful one. White approaches your star point on D4 with a knight's move, at F3. White has come from the lower side, so take the left. Choose C6 (A), B4 (B) or D5 (C).</source>
   <translation>あなたは黒です。4つ目は穏やかな定石です。白がD4の星に、F3とケイマにカカりました。白は下辺から来たので、左辺を占めましょう。C6（A）、B4（B）、D5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White slides under your stone, looking for a base: room for two eyes. One point decides who has the corner. Choose C3 (A) or B5 (B).</source>
   <translation>白はあなたの石の下にスベり、根拠、つまり二眼の余地を求めます。隅がどちらのものかを決める点が1つあります。C3（A）、B5（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The 3-3 point keeps the corner, and gives your own group its base.</source>
   <translation>三々が隅を守り、自分のグループの根拠にもなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That guards the side, where nothing was threatened, and leaves the corner to White.</source>
   <translation>狙われてもいない辺を守り、隅を白に渡してしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Finish the fourth joseki as White. You have F3 and D2, and Black has taken the corner with C3. Your two stones still need more room. Choose E2 (A), J3 (B) or G3 (C).</source>
   <translation>白番で、4つ目の定石を仕上げましょう。あなたの石はF3とD2で、黒はC3で隅を取りました。2子には、もっと広さが必要です。E2（A）、J3（B）、G3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The two-point extension on the third line cannot be cut. Both groups have a base, so both players can leave.</source>
   <translation>三線の二間ビラキは切られません。どちらにも根拠ができたので、双方とも手を抜けます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That is too narrow to hold two eyes.</source>
   <translation>二眼を作るには狭すぎます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You are Black. The fifth joseki is attach and extend. Touching a stone makes both sides stronger, so use it when you want a solid group. White has approached your D4 at F3. Attach on top, at F4.</source>
   <translation>あなたは黒です。5つ目はツケノビ定石です。ツケると双方が強くなるので、しっかりした形がほしいときに使います。白があなたのD4にF3とカカりました。上からF4にツケましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White answers with a hane, which leaves your stone on F4 two liberties. Choose C6 (A) or F5 (B).</source>
   <translation>白はハネで応じ、F4のあなたの石は呼吸点が2つになりました。C6（A）、F5（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Extend from a hane. Your stones have four liberties, and head for the centre.</source>
   <translation>ハネにはノビです。呼吸点は4つになり、中央へ向かいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White comes between your stones, and F4 is in atari.</source>
   <translation>白に石の間へ入られ、F4がアタリです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The fifth joseki goes on. You have D4, F4 and F5, and White has pushed from F3 to E3, toward the corner. Choose C6 (A), E4 (B) or D3 (C).</source>
   <translation>5つ目の定石の続きです。あなたの石はD4、F4、F5で、白はF3からE3へ、隅に向かって出てきました。C6（A）、E4（B）、D3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You keep the corner, and White extends for a base. You face the left side and the centre, and White has the lower side.</source>
   <translation>あなたは隅を守り、白はヒラいて根拠を作ります。あなたは左辺と中央に向き、白は下辺を得ました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That connection was not needed yet, and White walks into the corner.</source>
   <translation>まだツグ必要はなく、白に隅へ入られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White walks into the corner, and takes your base.</source>
   <translation>白に隅へ入られ、根拠を奪われました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The sixth joseki starts with a pincer. You answered White's F3 with H3, so White had no room to extend, and has jumped into the corner at C3. Block so that White's two stones stay apart. Choose C2 (A), E5 (B) or D3 (C).</source>
   <translation>6つ目の定石は、ハサミから始まります。白のF3をH3とハサんだので、ヒラけない白は隅のC3に入りました。白の2子が分かれたままになるようにオサえましょう。C2（A）、E5（B）、D3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>F3 is cut off, and White crawls up the left side. Extend to D5, and stay on top.</source>
   <translation>F3は切り離され、白は左辺をハイます。D5にノビて、上を占め続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Your wall and H3 now stand on both sides of White's F3.</source>
   <translation>これで、あなたの壁とH3が、白のF3を両側からはさんでいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White joins both stones, and your pincer has nothing to attack.</source>
   <translation>白に2子をつながれ、ハサミは攻める相手を失いました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Finish the sixth joseki as White. You have widened the corner with D2 and C2, and Black has connected at E3. Black's wall ends at D5, and your stone on F3 is cut off behind it. Choose C6 (A), B3 (B) or F4 (C).</source>
   <translation>白番で、6つ目の定石を仕上げましょう。あなたはD2とC2で隅を広げ、黒はE3にツギました。黒の壁はD5までで、F3のあなたの石はその向こうに切り離されています。C6（A）、B3（B）、F4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You jump ahead before Black can shut you in. You have the corner, and Black has the lower side with your one stone.</source>
   <translation>黒に封鎖される前に、先へトビます。あなたは隅を、黒は1子を取り込んで下辺を得ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That stone was best given up. Black shuts in your corner, and you have two groups in trouble.</source>
   <translation>その石は捨てるのが最善でした。黒に隅を封鎖され、苦しいグループが2つになります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That fills your own space, and lets Black shut you in.</source>
   <translation>自分のふところを埋めたうえ、黒に封鎖されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Joseki: the 3-4 point</source>
   <translation>定石：小目</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You are Black. Your stone on C4 is a 3-4 point, and would like to enclose the corner at E3. White has taken that point: the low approach. In the seventh joseki you answer solidly, and make sure that White cannot press you down. Choose B3 (A), D5 (B) or B5 (C).</source>
   <translation>あなたは黒です。C4のあなたの石は小目で、E3にシマりたいところです。白がそこに打ちました。小ゲイマガカリです。7つ目の定石では堅実に受けて、白に上から圧迫されないようにします。B3（A）、D5（B）、B5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The diagonal move cannot be cut. It heads for the centre, and prepares both to extend up the left side and to press on E3.</source>
   <translation>コスミは切られません。中央へ向かいながら、左辺へのヒラキと、E3へのカケの両方を見ています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That takes a tiny corner, and lets White press you down from above.</source>
   <translation>小さな隅を取るだけで、白に上から圧迫されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The second line is too low, and White can press you down from above.</source>
   <translation>二線は低すぎて、白に上から圧迫されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Finish the seventh joseki as White. Black is strong now, with C4 and D5, and would like to pincer your stone on E3. Make a base first. Choose E2 (A), H3 (B) or F3 (C).</source>
   <translation>白番で、7つ目の定石を仕上げましょう。黒はC4とD5で強くなり、E3のあなたの石をハサみたいところです。先に根拠を作りましょう。E2（A）、H3（B）、F3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The two-point extension gives you room for eyes. Black has the corner and the left side, and you have the lower side.</source>
   <translation>二間ビラキで、眼の余地ができました。黒は隅と左辺を、あなたは下辺を得ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You are Black. In the eighth joseki you take the corner at once. White has approached your C4 at E3. Play D3, diagonally from your stone and touching White's. This is called the kick.</source>
   <translation>あなたは黒です。8つ目の定石では、すぐに隅を取ります。白があなたのC4にE3とカカりました。自分の石の斜めで、白石に接するD3に打ちましょう。コスミツケといいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>White stands up, and threatens to shut you in. The corner is yours, so look outward. Choose C3 (A), C6 (B), D4 (C) or D6 (D).</source>
   <translation>白は立って、封鎖を狙っています。隅はあなたのものなので、外に目を向けましょう。C3（A）、C6（B）、D4（C）、D6（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You get out along the left side. The kick made White stronger, but it gave you sure territory.</source>
   <translation>左辺へ進出します。コスミツケは白を強くしましたが、あなたは確実な地を得ました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The corner was safe already, and White can shut you in.</source>
   <translation>隅はもともと安全で、白に封鎖されてしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That is an empty triangle, and White stays ahead of you.</source>
   <translation>アキ三角ですし、白に先を行かれたままです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Finish the eighth joseki as White. Black's kick at D3 has given you a wall of two stones, on E3 and E4, but it has no eyes yet. Choose F3 (A), F4 (B), J3 (C) or J4 (D).</source>
   <translation>白番で、8つ目の定石を仕上げましょう。黒のD3のコスミツケで、E3とE4に2子の壁ができましたが、まだ眼はありません。F3（A）、F4（B）、J3（C）、J4（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>From two stones, skip three points. That uses the wall fully, and gives it a base.</source>
   <translation>二立三析、2子からは三間です。壁を十分に生かし、根拠もできます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That is an empty triangle, and makes no base.</source>
   <translation>アキ三角ですし、根拠もできません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Joseki: playing from above</source>
   <translation>定石：高ガカリと肩ツキ</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You are Black. In the ninth joseki White approaches your 3-4 point on C4 from the fourth line, at E4. This high approach leaves room underneath. Attach there, at E3.</source>
   <translation>あなたは黒です。9つ目の定石では、白がC4の小目に、四線のE4からカカります。この一間高ガカリは、下があいています。そこ、E3にツケましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>White blocks with a hane, and your stone on E3 has two liberties. Choose D3 (A), C6 (B) or F2 (C).</source>
   <translation>白はハネてオサえ、E3のあなたの石は呼吸点が2つです。D3（A）、C6（B）、F2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You draw back, so E3 is safe and the corner is yours.</source>
   <translation>ヒケば、E3は安全で、隅はあなたのものです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That reaches too far. White can put E3 in atari and break into the corner.</source>
   <translation>行きすぎです。白はE3をアタリにして、隅を破れます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>White puts E3 in atari, and breaks into the corner.</source>
   <translation>白にE3をアタリにされ、隅を破られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Go on with the ninth joseki as White. Black has drawn back to D3. Your stones on E4 and F3 touch only diagonally. Choose E2 (A) or F4 (B).</source>
   <translation>白番で、9つ目の定石を続けましょう。黒はD3にヒキました。E4とF3のあなたの石は、斜めに接しているだけです。E2（A）、F4（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You connect, and Black jumps up the left side so as not to be shut in. Now make your base. Choose K3 (A) or G3 (B).</source>
   <translation>あなたがツグと、黒は封鎖されないよう左辺へトビます。次は根拠を作りましょう。K3（A）、G3（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>From two stones, skip three points. Black has about ten points in the corner, and you have a safe group on the side.</source>
   <translation>二立三析、2子からは三間です。黒は隅に10目ほどを、あなたは辺に安定したグループを得ました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You are Black. In the tenth joseki you have begun on the 3-3 point, C3, which takes the corner in one move but is low. White plays D4, diagonally above it: a shoulder hit. Do not let White block both sides. Choose B2 (A), C2 (B), C4 (C) or D3 (D).</source>
   <translation>あなたは黒です。10番目の定石は、三々のC3から始まります。1手で隅を取れますが、位は低い石です。白はその斜め上のD4に打ちます。肩ツキです。両側をオサえられないようにしましょう。B2（A）、C2（B）、C4（C）、D3（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You crawl along the third line, where each stone makes territory.</source>
   <translation>三線をハエば、1手ごとに地ができます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That hides in the corner, and White presses you down on both sides.</source>
   <translation>隅に隠れていると、白に両側から圧迫されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Go on with the tenth joseki as White. Black has crawled from C3 to D3, under your stone on D4, and threatens a hane at its head. Choose D5 (A), E5 (B) or E4 (C).</source>
   <translation>白番で、10番目の定石を続けましょう。黒はC3から、D4のあなたの石の下のD3へハイ、頭をハネようとしています。D5（A）、E5（B）、E4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Extending keeps you ahead and on top, with nothing to cut.</source>
   <translation>ノビれば、先を行きながら上を占め、切られる所もありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That goes the wrong way. Black comes out along the lower side, above the third line.</source>
   <translation>方向が違います。黒に三線より上へ、下辺に出られます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That is too loose, and Black pushes on along the lower side.</source>
   <translation>ゆるすぎて、黒に下辺をどんどん進まれます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Finish the tenth joseki as Black. You have C3 and D3, and White has D4 and E4 above them. Get out before White blocks the lower side. Choose F2 (A), B2 (B) or D2 (C).</source>
   <translation>黒番で、10番目の定石を仕上げましょう。あなたの石はC3とD3で、その上のD4とE4に白がいます。白に下辺をオサえられる前に出ましょう。F2（A）、B2（B）、D2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>The knight's move slides ahead. You have safe territory, and White has stones that face the centre.</source>
   <translation>ケイマで先へスベります。あなたは確かな地を、白は中央に向いた石を得ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That is an empty triangle, and lets White block the lower side.</source>
   <translation>アキ三角ですし、白に下辺をオサえられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That hides in the corner, and lets White block the lower side.</source>
   <translation>隅に隠れていると、白に下辺をオサえられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Defending weak groups</source>
   <translation>弱い石を守る</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Towards 10 kyu</source>
   <translation>10級をめざして</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are Black. A group is weak when it has neither room for two eyes nor a way to friends. White's H3 has come close to your lone stone on K3. The first remedy is a base. There is still room to the right. Choose K2 (A), N3 (B) or L3 (C).</source>
   <translation>あなたは黒です。二眼の余地も、味方への道もないグループは弱い石です。白のH3が、K3で孤立したあなたの石にツメてきました。第一の対策は根拠です。右側にはまだ余地があります。K2（A）、N3（B）、L3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>The two-point extension makes a base, and reaches toward your Q4.</source>
   <translation>二間ビラキで根拠ができ、Q4にも近づきます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Your stones on J3 and M3 have a small base, but White has closed in on both sides, at G3 and O3. The second remedy is to head for the centre, before White shuts you in. Choose J5 (A), K3 (B), L2 (C) or M5 (D).</source>
   <translation>J3とM3のあなたの石には小さな根拠がありますが、白がG3とO3の両側からツメてきました。第二の対策は、封鎖される前に中央へ向かうことです。J5（A）、K3（B）、L2（C）、M5（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>A group that is out in the open cannot be surrounded, and it keeps White's groups apart.</source>
   <translation>広い所へ出た石は囲まれませんし、白のグループも分断しています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That fills your own eye space, and lets White shut you in.</source>
   <translation>自分のふところを埋めたうえ、白に封鎖されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Living small at the edge gives White the whole outside.</source>
   <translation>端で小さく生きると、外側をすべて白に渡してしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are White. Your stones on G3 and G5 were running up the board, and Black has capped them at G7. Black has E5 on their left, but their right is more open. Go around the cap. Choose G2 (A), G4 (B) or J5 (C).</source>
   <translation>あなたは白です。G3とG5のあなたの石が上へ逃げていたところ、黒がG7にボウシしました。左には黒のE5がありますが、右はもっとあいています。ボウシをよけて出ましょう。G2（A）、G4（B）、J5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You come out on the open side, and lean toward Black's corner as you go.</source>
   <translation>あいている側へ出ながら、黒の隅にもモタれていきます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>There is no room for two eyes at the edge, and Black can shut you in.</source>
   <translation>端には二眼の余地がなく、黒に封鎖されてしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That connection was not needed yet, and Black can shut you in.</source>
   <translation>まだツグ必要はなく、黒に封鎖されてしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are Black. Do not defend what is safe. White has played C9, near your corner group of C3, D4 and C6. Ask two questions: has it room for two eyes, and can it get out? Choose B4 (A), F17 (B) or C5 (C).</source>
   <translation>あなたは黒です。安全な石を守ってはいけません。白が、C3、D4、C6のあなたの隅の近く、C9に打ちました。2つのことを確かめましょう。二眼の余地はありますか。外へ出られますか。B4（A）、F17（B）、C5（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>It has both, so you are free to take a large point.</source>
   <translation>どちらも大丈夫なので、安心して大場に向かえます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>The group had both already. That move is nearly a pass.</source>
   <translation>もともと、どちらも大丈夫でした。その手は1手パスに近いものです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are White. The last remedy is to let go. Your stone on F3 lies against Black's wall, with more Black stones on H3 and G5. It is one stone, and it cuts nothing. Choose F4 (A), G3 (B) or O3 (C).</source>
   <translation>あなたは白です。最後の対策は、捨てることです。F3のあなたの石は黒の壁にくっつき、H3とG5にも黒石があります。たった1子で、何も切っていません。F4（A）、G3（B）、O3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You give up one stone, and play where the board is open. A small loss now is better than a large one later.</source>
   <translation>1子を捨てて、広い所に打ちます。今の小さな損は、後の大きな損よりましです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Now there are two stones to lose, and Black gains by chasing them.</source>
   <translation>取られる石が2つに増え、黒はそれを追って得をします。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>Attacking for profit</source>
   <translation>攻めて得をする</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You are Black. The aim of an attack is seldom to kill. It is to gain something while the other side runs. First take away the base. White's stone on F3, beside your corner on D4, would like to extend to J3. Choose F2 (A), H3 (B) or J3 (C).</source>
   <translation>あなたは黒です。攻めの目的は、たいてい殺すことではありません。相手が逃げる間に得をすることです。まず根拠を奪いましょう。D4のあなたの隅の隣にあるF3の白石は、J3にヒラきたがっています。F2（A）、H3（B）、J3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>The pincer takes that room away, and starts your own lower side too.</source>
   <translation>ハサミでその余地を奪い、自分の下辺の足がかりも作ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>From below you threaten nothing. White covers your stone and grows strong.</source>
   <translation>下からでは何の狙いもありません。白に上からかぶせられ、強くしてしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White's stone on L3 has no base between your H3 and N3, so it must run to the centre. Attack from a little way off: touching a weak stone only helps it to grow strong. Choose L5 (A), L2 (B) or M2 (C).</source>
   <translation>L3の白石は、あなたのH3とN3の間で根拠がなく、中央へ逃げるしかありません。少し離れて攻めましょう。弱い石にツケると、強くなるのを手伝うだけです。L5（A）、L2（B）、M2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>The cap stands in its way. Whichever side White comes out on, you build on the other.</source>
   <translation>ボウシが行く手をさえぎります。白がどちらへ出ても、あなたは反対側を固められます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>From below you only push White toward the centre, where it wants to go.</source>
   <translation>下からでは、白を行きたがっている中央へ押し出すだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White has jumped from L3 to L5. You have H3 and H5 on its left, and N3 on its right, next to your corner on Q4. Chase it with a move that also surrounds something. Choose N5 (A), L2 (B) or L6 (C).</source>
   <translation>白がL3からL5へトビました。その左にはH3とH5、右にはQ4の隅の隣のN3に、あなたの石があります。何かを囲いながら追う手を打ちましょう。N5（A）、L2（B）、L6（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White must keep running, and your lower right grows. That is the profit of an attack.</source>
   <translation>白は逃げ続けるしかなく、あなたの右下は大きくなります。これが攻めの利益です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That takes a point or two at the edge, and lets White turn on your stones.</source>
   <translation>端で1、2目を得るだけで、白に反撃されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>Touching White's stones helps them to grow strong, and yours is left alone in the centre.</source>
   <translation>白石にツケると強くなるのを手伝い、自分の石は中央で孤立します。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White has two weak groups on the lower side: H3 and H5, and M3 and M5. Your K3 stands between them. Two weak groups are much harder to save than one. Keep them apart. Choose J2 (A), K5 (B) or K2 (C).</source>
   <translation>下辺には、白の弱いグループが2つあります。H3とH5、そしてM3とM5です。その間にあなたのK3があります。弱い石が2つあると、1つよりずっとシノぎにくくなります。分断しておきましょう。J2（A）、K5（B）、K2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You get out and keep them apart. When White helps one, you attack the other.</source>
   <translation>外へ出ながら分断します。白が片方を守れば、もう片方を攻めます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That lets White join over the top of you, and then you are the weak one.</source>
   <translation>白に上でつながられ、今度はあなたのほうが弱い石になります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White's three stones on F3, F4 and H3 are cramped by your K4. Your corner stones on D4 and C6 face the left side. Attack from the side that builds something for you. Choose E4 (A), G2 (B) or F6 (C).</source>
   <translation>F3、F4、H3の白3子は、あなたのK4のせいで窮屈です。隅のD4とC6は左辺を向いています。自分に何かができる方向から攻めましょう。E4（A）、G2（B）、F6（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You press from above, and the left side grows while White looks for eyes.</source>
   <translation>上から圧迫すれば、白が眼を探す間に左辺が大きくなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That pushes from behind. White gets ahead of you, and you gain nothing.</source>
   <translation>車の後押しです。白に先へ行かれ、何も得られません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>It is too early to go for the eyes. White is not shut in, and can catch that stone.</source>
   <translation>眼を取りに行くのは早すぎます。白は封鎖されておらず、その石を取ることもできます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Races with eyes</source>
   <translation>眼のある攻め合い</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are Black. When one group in a race has an eye and the other has none, the shared liberties count only for the one with the eye. You have an eye on A1, and share C1 and C2 with White's stones from D1 to D3. White has three outside liberties, from E1 to E3. So it is three against three.</source>
   <translation>あなたは黒です。攻め合いで片方だけに眼があると、内ダメは眼のある側の手数にだけ数えます。あなたはA1に眼があり、C1とC2をD1からD3までの白石と共有しています。白の外ダメはE1からE3までの3つです。つまり3手対3手です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White has to fill the shared liberties alone. Go on.</source>
   <translation>内ダメは、白がひとりでつめなければなりません。続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are in atari, but so is White. Capture.</source>
   <translation>あなたはアタリですが、白もアタリです。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White had five liberties and you had three, and you won. An eye beats no eye.</source>
   <translation>白の呼吸点は5つ、あなたは3つでしたが、勝ちました。眼あり眼なしです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>The shared liberties were yours. Filling one only loses it.</source>
   <translation>内ダメはあなたの手数でした。つめれば、それを失うだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Your corner group has no eye yet, only A1 and B1, and shares C1 and C2 with White's stones from D1 to D3. White has two outside liberties, E1 and E2. Win the race.</source>
   <translation>隅のあなたのグループには、A1とB1があるだけでまだ眼がなく、C1とC2をD1からD3までの白石と共有しています。白の外ダメはE1とE2の2つです。攻め合いに勝ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>With an eye on A1, the shared liberties are yours, and White is a move too slow.</source>
   <translation>A1に眼ができれば内ダメはあなたのものになり、白は1手遅れます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White takes your eye away, and now you cannot win.</source>
   <translation>白に眼を奪われ、もう勝てません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are White. Both groups have an eye of one point: Black's is on A1, and yours on E2. They share C1 and C2. With equal eyes, neither side can afford to fill the last shared liberty. You also have an outside liberty, on G3. Do what is best for your stones.</source>
   <translation>あなたは白です。どちらのグループにも1目の眼があります。黒はA1、あなたはE2です。内ダメはC1とC2です。眼が同じなら、どちらも最後の内ダメをつめられません。あなたにはG3に外ダメもあります。あなたの石にとって最善の行動を選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>It is seki already. To win, you would need as many extra outside liberties as there are shared ones.</source>
   <translation>すでにセキです。勝つには、内ダメの数だけ外ダメが多くなければなりません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You filled your own eye, and an eye beats no eye.</source>
   <translation>自分の眼を埋めてしまい、眼あり眼なしで負けます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are Black. A large eye has more liberties than points, because it must be filled more than once. An eye of three points has three, one of four has five, and one of five has eight. You have a square of four, from C1 to D2, and White has five liberties, from G1 to G5. Choose G5 (A) or C1 (B).</source>
   <translation>あなたは黒です。大きな眼は何度も埋める必要があるので、目数より手数が長くなります。3目ナカデは3手、4目は5手、5目は8手です。あなたはC1からD2までの四角い4目で、白はG1からG5まで呼吸点が5つあります。G5（A）、C1（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White starts to fill your eye. Go on at G4.</source>
   <translation>白があなたの眼を埋め始めました。G4に続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Go on at G3.</source>
   <translation>G3に続けましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Now you are in atari. Capture the three stones.</source>
   <translation>あなたはアタリになりました。3子を取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White must start again, and you have two liberties against two.</source>
   <translation>白はまた埋め直しで、今は2手対2手です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>A stone in your own eye costs liberties, and White wins the race.</source>
   <translation>自分の眼の中に打つと手数が減り、白が攻め合いに勝ちます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>Invading</source>
   <translation>打ち込み</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You are Black. An area that is sketched out, but not yet closed, is a framework. To invade it, you need room to live or a way out. White has D7, D4 and G4 around the lower left, all on the fourth line. Choose B2 (A), E5 (B) or C3 (C).</source>
   <translation>あなたは黒です。輪郭はできていても、まだ閉じていない場所を模様といいます。打ち込むには、生きる余地か逃げ道が必要です。白は左下にD7、D4、G4と構え、どれも四線です。B2（A）、E5（B）、C3（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>Under a star point, the 3-3 point has room to live.</source>
   <translation>星の下の三々には、生きる余地があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That is too deep. White takes the 3-3 point, and you have no room.</source>
   <translation>深すぎます。白に三々を打たれ、余地がありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That floats above White's stones, and lets White close the corner.</source>
   <translation>白石の上に浮いているだけで、白に隅を固められます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have invaded at C3, and White has blocked at D3. Inside the other side's area, make your space as wide as you can before you think of eyes. Choose C4 (A), B3 (B) or C2 (C).</source>
   <translation>あなたがC3に入ると、白はD3にオサえました。相手の陣地の中では、眼を考える前に、ふところをできるだけ広げましょう。C4（A）、B3（B）、C2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You crawl the way that is open, and gain room along the left side.</source>
   <translation>あいているほうへハって、左辺に広さを得ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That makes your space no wider, and White blocks the other side too.</source>
   <translation>ふところは広がらず、白にもう片方もオサえられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have crawled up the left side to B6, and played the hane at D2. White has blocked at E2, which puts D2 in danger. Finish the invasion. Choose B3 (A) or C2 (B).</source>
   <translation>左辺をB6までハイ、D2にハネました。白がE2にオサえたので、D2が危なくなっています。打ち込みを仕上げましょう。B3（A）、C2（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You connect, and have room for two eyes. What was White's corner is now yours.</source>
   <translation>ツゲば、二眼の余地ができます。白の隅だった所が、あなたのものになりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That fills your own space, and White cuts off D2.</source>
   <translation>自分のふところを埋めてしまい、白にD2を切られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>On a side, look for a wide gap. White's stones on F3 and M3 have five empty points between them. Invade where you have room on both sides, and a way up. Choose J3 (A) or J2 (B).</source>
   <translation>辺では、広い間隔を探します。F3とM3の白石の間は五間です。両側に余地があり、上へ出る道もある所に打ち込みましょう。J3（A）、J2（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>On the third line, in the middle of the gap. It also turns M3 into a weak stone.</source>
   <translation>間隔の真ん中の三線です。M3を弱い石にする効果もあります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>The second line is too low. White covers it from above, and you have no way out.</source>
   <translation>二線は低すぎます。白に上からかぶせられ、逃げ道がありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have invaded at J3, between F3 and M3. White has played G4, and is about to cover your stone. You need not live on the spot: the invasion has worked if you get out. Choose J2 (A), J5 (B) or J4 (C).</source>
   <translation>F3とM3の間、J3に打ち込みました。白はG4に打ち、あなたの石にかぶせようとしています。その場で生きる必要はありません。脱出できれば、打ち込みは成功です。J2（A）、J5（B）、J4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You jump out. White's side is gone, and M3 must run too.</source>
   <translation>トビ出します。白の辺の地は消え、M3も逃げなければなりません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>The White stone on D6 is in atari. Capture it by playing E6.</source>
   <translation>D6の白石はアタリです。E6に打って取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>Your new stone is in atari itself. If White took it back, and you again, the game would never end. So a rule, called ko, forbids taking back at once.</source>
   <translation>今打った石もアタリになっています。白が取り返し、あなたがまた取り返すと、いつまでも終わりません。そこで、すぐに取り返すことは禁じられています。これがコウのルールです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White has to play elsewhere first. End the ko by filling D6.</source>
   <translation>白は、先にほかの場所に打たなければなりません。D6を埋めて、コウを解消しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>Your stones are joined, and the ko is over.</source>
   <translation>石がつながり、コウは解消しました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>A turn has gone by, so White may take back now.</source>
   <translation>1手ずつ打ったので、白はもう取り返せます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>This time White has just captured your stone on D6, and you may not take back at once. Make a threat that White must answer: put the stone on G3 in atari, at H3.</source>
   <translation>今度は、白がD6のあなたの石を取ったところで、すぐには取り返せません。白が受けなければならない手、コウダテを打ちましょう。H3に打って、G3の石をアタリにします。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White saves the stone. Now take the ko back on D6.</source>
   <translation>白は石を助けました。D6に打って、コウを取り返しましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>That is a ko fight: a threat, an answer, and the recapture.</source>
   <translation>コウダテを打ち、相手が受け、取り返す。これがコウ争いです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White fills the ko, and it is over.</source>
   <translation>白がコウを埋めて、コウは解消しました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>That is the ko rule. Superko is its general name: no position may come back. Make your threat on H3 first.</source>
   <translation>これがコウのルールです。同じ局面には戻せない、と一般化したものをスーパーコウといいます。先にH3にコウダテを打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Reducing</source>
   <translation>消し</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You are Black. When a framework is too strong to invade, reduce it: play at its rim, where you can always get away. White has a strong corner with C4, E3 and E5, and has extended to K3. Choose G2 (A), H2 (B) or L4 (C).</source>
   <translation>あなたは黒です。模様が強くて打ち込めないときは、消します。いつでも逃げられる、模様の縁に打つのです。白はC4、E3、E5で隅が強く、K3までヒラいています。G2（A）、H2（B）、L4（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>A shoulder hit, diagonally above K3. It keeps White low, and your way home is open.</source>
   <translation>K3の斜め上への肩ツキです。白を低位にとどめ、帰り道もあいています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too deep. White shuts it in, and grows stronger on the outside.</source>
   <translation>深すぎます。白に閉じ込められ、外側を強くしてしまいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You have played the shoulder hit at L4, and White has pushed up from K3 to K4. A reducing stone wants the centre, not eyes at the edge. Choose L5 (A), L2 (B) or M2 (C).</source>
   <translation>あなたのL4の肩ツキに、白はK3からK4へオシ上げました。消しの石が求めるのは、端の眼ではなく中央です。L5（A）、L2（B）、M2（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You stay level with White, and your own lower right grows behind the two stones.</source>
   <translation>白と肩を並べて進み、2子の後ろであなたの右下が大きくなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That goes the wrong way. White bends around L4, and the framework grows.</source>
   <translation>方向が違います。白にL4をハネられ、模様が大きくなります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>The cap is the other way to reduce. White's framework runs from the lower left corner to K3. Play K5, two lines above that stone.</source>
   <translation>もう1つの消し方がボウシです。白の模様は、左下隅からK3まで広がっています。その石の2路上、K5に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>The framework can no longer grow toward the centre, and your stone is too high to be shut in.</source>
   <translation>模様はもう中央へ広がれず、あなたの石は高いので閉じ込められません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You have capped White's K3 at K5, and White has defended the lower side with H4. Your stone has done its job. Choose G3 (A) or K7 (B).</source>
   <translation>白のK3にK5とボウシすると、白はH4で下辺を守りました。あなたの石は役目を果たしました。G3（A）、K7（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You step lightly away. Let White keep the smaller area: that was the bargain.</source>
   <translation>軽く引き揚げます。小さくなった地は白に与えましょう。それが取り引きです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too greedy. White has just grown stronger there, and cuts you off.</source>
   <translation>欲張りすぎです。白はそこが強くなったばかりで、あなたは切り離されます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You are White. Now meet a reduction. Black has played the shoulder hit at L4, above your K3, and threatens to press you flat. Push, either up or along. Choose J2 (A), K2 (B), K4 (C) or L3 (D).</source>
   <translation>あなたは白です。今度は消しに応じます。黒があなたのK3の上、L4に肩ツキして、低く押さえつけようとしています。上へオスか、横へハイましょう。J2（A）、K2（B）、K4（C）、L3（D）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Pushing up guards the framework on your left.</source>
   <translation>オシ上げれば、左側の模様を守れます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Pushing along takes territory, and takes away Black's base.</source>
   <translation>横へハエば、地を取りながら黒の根拠を奪えます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too low. Black presses on top of K3, and your framework is gone.</source>
   <translation>低すぎます。黒にK3の上をオサえられ、模様が消えます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Counting the endgame</source>
   <translation>ヨセの計算</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You are Black. To value a move, picture the result if you play there, then the result if White does, and take the difference. Count only territory and prisoners: the best order is nearly always the same under any rules. The walls stop at E2 and F2. Play the hane at F1.</source>
   <translation>あなたは黒です。手の大きさは、自分が打った結果と白が打った結果を思い浮かべ、その差で求めます。地とアゲハマだけを数えましょう。最善の順番は、どのルールでもほとんど同じです。壁はE2とF2で止まっています。F1にハネましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White has lost the point G1. Had White played first, you would have lost D1. So this hane is worth two points.</source>
   <translation>白はG1の1目を失いました。白が先に打っていれば、あなたがD1を失っていました。ですから、このハネは2目です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Two places are left. The gap at the lower edge is worth two points. White's stones on D6 and E6 are in atari. Work out what capturing them is worth, and take the larger. Choose E1 (A) or F6 (B).</source>
   <translation>残りは2か所です。下辺の隙間は2目です。D6とE6の白石はアタリです。取る手の大きさを計算して、大きいほうを打ちましょう。E1（A）、F6（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Each captured stone counts twice: one prisoner, and one point of territory. So that was four points.</source>
   <translation>取った石は2回数えます。アゲハマ1つと、地の1目です。ですから4目でした。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That was the smaller place. White saves two stones, which is worth four points.</source>
   <translation>そちらは小さいほうでした。白は2子を助け、これは4目です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Saving stones counts just as capturing does. White's two stones on D6 and E6 are in atari, and so are your three on E3, F3 and G3. Choose D3 (A) or F6 (B).</source>
   <translation>石を助ける手も、取る手と同じように数えます。D6とE6の白2子はアタリで、E3、F3、G3のあなたの3子もアタリです。D3（A）、F6（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Three stones are six points, and two are four. You took the larger.</source>
   <translation>3子は6目、2子は4目です。大きいほうを打てました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You took four points, and White takes six.</source>
   <translation>あなたは4目を得て、白は6目を得ます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>The two walls down the middle are open at both ends. At the top they stop one line from the edge, and at the bottom two lines from it. Which hane is larger? Choose F2 (A) or F9 (B).</source>
   <translation>中央の2つの壁は、両端があいています。上は端まで1路、下は2路残っています。どちらのハネが大きいでしょうか。F2（A）、F9（B）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F2 could be cut off. Connect at E2.</source>
   <translation>白がオサえ、F2は切られるおそれがあります。E2にツギましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>A hane on the second line moves the border on the first line too. It is worth about six points, against two at the top.</source>
   <translation>二線のハネは、一線の境界も動かします。およそ6目で、上辺のほうは2目です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That is worth two points, and the hane on the second line is worth about six.</source>
   <translation>それは2目で、二線のハネはおよそ6目です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Finish this game. Three places are left, all gote: the gap at the top edge, White's two stones in atari on D6 and E6, and your three in atari on E3, F3 and G3. Take them from the largest down. Choose E9 (A), D3 (B) or F6 (C).</source>
   <translation>この碁を打ち上げましょう。残りは3か所で、どれも後手です。上辺の隙間、アタリになっているD6とE6の白2子、アタリになっているE3、F3、G3のあなたの3子です。大きい順に打ちましょう。E9（A）、D3（B）、F6（C）から選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You took six points, and White takes four. Now play the hane at F9.</source>
   <translation>あなたは6目を、白は4目を得ました。次はF9にハネましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F9 is in atari. Connect at E9.</source>
   <translation>白がオサえ、F9はアタリです。E9にツギましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Six, four, two: you got the first and the last. That ends the course. Keep playing, review your games, and solve a few problems every day.</source>
   <translation>6目、4目、2目のうち、最初と最後を打てました。これでコースは終わりです。対局を続け、自分の碁を見直し、毎日少しずつ問題を解きましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That is the smallest of the three, and your three stones are still in atari.</source>
   <translation>3か所のうちでいちばん小さく、あなたの3子はアタリのままです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>An empty point inside a group is called an eye. The White group in the lower left is surrounded, and has one eye, A1. That is its last liberty, so you may play there. Capture it.</source>
   <translation>グループの内側の空点を、眼といいます。左下の白のグループは囲まれていて、眼はA1の1つだけです。そこは最後の呼吸点なので、打つことができます。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>One eye is not enough.</source>
   <translation>眼が1つでは生きられません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>This White group has two eyes, A1 and C1. Try to play in either.</source>
   <translation>この白のグループには、A1とC1の2つの眼があります。どちらかに打ってみましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White would still have the other eye, and you cannot play both at once. A group with two eyes can never be captured: it is alive.</source>
   <translation>白にはもう一方の眼が残り、両方に同時に打つことはできません。眼が2つ、つまり二眼あるグループは決して取られません。これを「生き」といいます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Your group in the lower left is surrounded. It holds three empty points: A2, A1 and B1. Find the one move that splits them into two eyes.</source>
   <translation>左下のあなたのグループは囲まれています。中の空点は、A2、A1、B1の3つです。これを2つの眼に分ける、ただ1つの手を見つけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>A2 and B1 are two eyes, and you are alive.</source>
   <translation>A2とB1で二眼になり、生きました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White takes the middle point, and you can make only one eye.</source>
   <translation>白に真ん中を打たれて、眼は1つしか作れなくなりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>The White group at the top holds three empty points: D9, E9 and F9. Play where White would play, so that it can never make two eyes.</source>
   <translation>上辺の白のグループの中には、D9、E9、F9の3つの空点があります。白が打ちたい場所に先に打って、二眼を作れないようにしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White can make only one eye now. Such a group is dead: you could capture it whenever you like, so you need not.</source>
   <translation>白はもう眼を1つしか作れません。このようなグループを「死に石」といいます。いつでも取れるので、実際に取る必要はありません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White takes the middle point, and lives.</source>
   <translation>白は真ん中に打って、生きました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>You seem to have eyes on A1 and C1. But your stones on D1 and E1 are not joined to the rest, and White could put them in atari. Join them without filling an eye.</source>
   <translation>あなたにはA1とC1に眼があるように見えます。しかし、D1とE1の石はほかの石とつながっておらず、白にアタリにされるおそれがあります。眼をつぶさずにつなぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Now all your stones are one group, and both eyes are real.</source>
   <translation>すべての石が1つのグループになり、どちらの眼も本物になりました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>That joins them, but fills one of your two eyes.</source>
   <translation>つながりましたが、2つの眼のうち1つをつぶしてしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>D1 and E1 are in atari. You would have to fill C1 to save them: it has become a false eye.</source>
   <translation>D1とE1がアタリです。助けるにはC1を埋めるしかありません。そこは欠け眼になってしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Ending and counting</source>
   <translation>終局と計算</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Capturing is only a means. The winner is whoever holds more of the board: stones, and the empty points that they surround, called territory. Here Black has a wall up the middle and holds all to its left. White holds the four columns on the right.</source>
   <translation>石を取るのは手段にすぎません。勝つのは、盤をより広く占めたほうです。数えるのは、石と、石で囲んだ空点で、この空点を「地」といいます。ここでは黒が中央に縦の壁を作り、その左側をすべて占めています。白は右側の4列を占めています。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Territory counts only when its border is closed. An empty point that both colours touch is a neutral point, and counts for nobody. Your wall, from E1 up to E9, has a gap. Find it, and close it.</source>
   <translation>地は、境界が閉じていなければ数えられません。両方の色に接する空点はダメといい、どちらの地にもなりません。E1からE9までのあなたの壁には、すき間があります。見つけて、ふさぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Now the whole left side is yours. When you are not sure that all borders are closed, ask "Is the game over?" in the Learn menu.</source>
   <translation>これで左側はすべてあなたのものです。境界がすべて閉じているか自信がないときは、「学習」メニューの「もう終局？」で確かめましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>That closes it, but leaves a point for White. You can do one better.</source>
   <translation>それでも閉じますが、白に1目譲ってしまいます。もう1目得をする手があります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>White pushes into the gap, and your territory is open.</source>
   <translation>白にすき間へ入られて、地が破れてしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>When no move would gain anything, you pass. Two passes in a row end the game. White has just passed. The White stone on A2 and yours on J9 are trapped, and can stay where they are. Choose Pass (Ctrl+P).</source>
   <translation>得になる手がなくなったら、パスします。パスが2回続くと終局です。白は今パスしました。A2の白石とJ9のあなたの石は閉じ込められているので、そのままでかまいません。「パス」（Ctrl+P）を選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Black has 19 stones and 26 empty points: 45. White has 15 stones and 21 empty points: 36. White also gets 7.5 points, the komi, for playing second: 43.5. So Black wins by 1.5. In your own games, the dead stones are marked for you.</source>
   <translation>黒は石が19、空点が26で、45目です。白は石が15、空点が21で、36目です。後から打つ白には、コミの7目半が加わって43目半になります。よって黒の1目半勝ちです。実際の対局では、死に石の印は自動で付きます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Stones that could not avoid capture are dead, and come off before the count. Mark those on A2 and J9: click each, or press Enter on it. Then accept the count (Ctrl+Enter).</source>
   <translation>取られるのを避けられない石は死に石で、計算の前に取り除きます。A2とJ9の石に印を付けましょう。それぞれをクリックするか、その上でEnterを押します。その後、計算を確定してください（Ctrl+Enter）。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Basic strategy</source>
   <translation>基本の作戦</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Each of these three walls surrounds four points. In the lower left corner that takes 4 stones. On the top side it takes 6, and in the open 8. The edge is a wall that costs nothing. So take corners first, then sides, and the centre last.</source>
   <translation>3つの壁は、どれも4目を囲んでいます。必要な石は、左下隅では4つ、上辺では6つ、中央では8つです。盤の端は、ただで使える壁なのです。まず隅、次に辺、最後に中央の順で打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Open a game. The two lines nearest the edge hold too little, so play near a corner, on the third or fourth line from both edges. C3 is one such point.</source>
   <translation>最初の一手を打ちましょう。端から1線目と2線目では地が小さすぎます。隅の近くで、どちらの端からも3線目か4線目になる点に打ちます。たとえばC3です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>A stone there faces a corner, and is not too near the edge.</source>
   <translation>そこなら隅をにらみ、端に寄りすぎてもいません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>On this small board the centre is near all four corners, so it is a good start too. On larger boards, begin in a corner.</source>
   <translation>この小さな碁盤では、中央は四隅のどれにも近いので、これもよい一手目です。大きい碁盤では、隅から打ち始めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You may play there, but this step asks for a point such as C3, G3, C7 or G7.</source>
   <translation>そこにも打てますが、このステップではC3、G3、C7、G7のような点を選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Keep your stones together. D5 and E6 touch only diagonally, and White has one of the two points between them. Connect at the other.</source>
   <translation>自分の石はつなげておきましょう。D5とE6は斜めに接しているだけで、間の2つの点のうち片方には白石があります。もう一方に打って、つなぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Joined stones share their liberties, and need only two eyes between them.</source>
   <translation>つながった石は呼吸点を共有し、眼も全体で2つあれば足ります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That connects too: a White stone on D6 would be in atari at once.</source>
   <translation>それでもつながります。白がD6に打っても、その石はすぐにアタリだからです。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White cuts, and you have two weak groups to look after.</source>
   <translation>白に切られて、弱いグループを2つ抱えてしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>And keep White's stones apart. Cut between D5 and E6.</source>
   <translation>逆に、白石は切り離しましょう。D5とE6の間を切ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>When a group is surrounded, see to its eyes before anything else. Yours at the lower edge holds D1, E1, F1 and E2. Make it alive.</source>
   <translation>グループが囲まれたら、何よりも先に眼を確保します。下辺のあなたのグループは、D1、E1、F1、E2を囲んでいます。生きる手を打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That leaves three separate eyes. Never fill them: two are all that keeps a group alive.</source>
   <translation>別々の眼が3つできました。自分で埋めてはいけません。グループは、二眼があってこそ生きていられます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>This is a race: your stones on C2 and D2 and White's on E2 and F2 are both shut in, with no eyes. Count first. Each has two liberties, and it is your move. Fill one of White's.</source>
   <translation>これは攻め合いです。C2とD2のあなたの石も、E2とF2の白石も、閉じ込められていて眼がありません。まず数えましょう。呼吸点はどちらも2つで、あなたの番です。白の呼吸点を1つふさぎましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White puts you in atari, but it is your move. Capture.</source>
   <translation>白にアタリをかけられましたが、あなたの番です。取りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You were one move ahead. With as many liberties each, whoever plays first wins the race.</source>
   <translation>あなたの一手勝ちです。呼吸点の数が同じなら、先に打ったほうが攻め合いに勝ちます。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That takes no liberty from the two White stones.</source>
   <translation>その手では、2つの白石の呼吸点は減りません。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You cannot save everything. Your stone on D4 is in atari, and so are your three on G7, G8 and G9. Save what is worth more, and give up the rest.</source>
   <translation>すべての石は助けられません。D4のあなたの石も、G7、G8、G9の3つの石もアタリです。価値の大きいほうを助けて、残りは捨てましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You lost one stone and kept three. Stones that are small, or cannot escape, are best given up early.</source>
   <translation>石を1つ失い、3つを守りました。小さい石や逃げられない石は、早めに捨てるのが得策です。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes three stones, and the two that you ran with can still be chased to the edge.</source>
   <translation>白に3つの石を取られました。逃げた2つの石も、まだ端まで追われるおそれがあります。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes the three stones.</source>
   <translation>白に3つの石を取られました。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Know when to stop. Every border here is closed, and no group is in danger. Do what is best.</source>
   <translation>終わりどきを見極めましょう。ここでは境界がすべて閉じていて、危ないグループもありません。最善の選択をしてください。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Pass when no border is open, no group is in danger, and no neutral point is left.</source>
   <translation>開いた境界も、危ないグループも、ダメ（中立の点）もなくなったら、パスします。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That gains nothing. Your own territory counts already, and a stone in White's has no room for two eyes. Pass.</source>
   <translation>その手は得になりません。自分の地はすでに数に入っていますし、白の地に打っても二眼を作る広さがありません。パスしましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/course/8-your-first-game.sgf" />
   <source>Your first game</source>
   <translation>はじめての対局</translation>
  </message>
  <message>
   <location filename="../lessons/course/8-your-first-game.sgf" />
   <source>You know all the rules. Place a stone to start a real game against the computer, on an easy level. Undo is always there. The Learn menu has hints, "Suggest a move" and "Is the game over?". When nothing is left to gain, pass. Everyone loses their first games, so just enjoy it.</source>
   <translation>これでルールはすべて覚えました。石を置くと、やさしいレベルのコンピューターとの本当の対局が始まります。「待った」はいつでも使えます。「学習」メニューには、ヒント、「おすすめの手」、「もう終局？」があります。得になる手がなくなったら、パスしましょう。最初は誰でも負けるものです。気楽に楽しんでください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Capture</source>
   <translation>石を取る</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>White to play. Capture the marked stone.</source>
   <translation>白番です。印の付いた石を取ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Give atari from the side on which the stones would get out.</source>
   <translation>石が逃げ出せる側からアタリをかけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Go straight for the capture: fill the marked stones' liberties.</source>
   <translation>まっすぐ取りに行きましょう。印の付いた石の呼吸点を詰めてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black to play. Capture the marked stones.</source>
   <translation>黒番です。印の付いた石を取ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Stones leave the board when their last liberty is filled.</source>
   <translation>最後の呼吸点をふさがれた石は、盤から取り除かれます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Black to play. Capture the marked stone.</source>
   <translation>黒番です。印の付いた石を取ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Both sides were in atari, so whoever plays first captures.</source>
   <translation>どちらもアタリだったので、先に打ったほうが取れます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A stone may go where it has no liberty, if it captures.</source>
   <translation>相手の石を取れるなら、呼吸点のない場所にも打てます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>White to play. Capture the marked stones.</source>
   <translation>白番です。印の付いた石を取ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Filling a liberty at once would fail. A quiet move comes first.</source>
   <translation>すぐに呼吸点を詰めると失敗します。まず静かな一手が必要です。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Drive stones towards the edge, where they run out of room.</source>
   <translation>石は、逃げ場のなくなる盤の端へ追いましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Get out of atari first, and the marked stones stay shut in.</source>
   <translation>まずアタリから逃げれば、印の石は閉じ込められたままです。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Take the liberty at which the stones would gain the most.</source>
   <translation>相手が呼吸点をいちばん増やせる所を詰めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>The stones have no way out.</source>
   <translation>この石に逃げ道はありません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Connecting does not help White, who is short of liberties.</source>
   <translation>白はダメヅマリで呼吸点が足りず、つないでも助かりません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/02-escape.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/07-connect.sgf" />
   <location filename="../lessons/problems/08-cut.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>That only leads to a ko. There is a way without one.</source>
   <translation>それではコウになります。コウにしない方法があります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Connecting does not help stones that are short of liberties.</source>
   <translation>ダメヅマリの石は、ツイでも助かりません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Give atari from the side on which the stones would connect.</source>
   <translation>相手がつながろうとする側から、アタリをかけましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Black to play. Capture one of the marked groups.</source>
   <translation>黒番です。印の付いたグループのどれかを取ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A double atari: only one of the two can be saved.</source>
   <translation>両アタリです。どちらか一方しか助かりません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A double atari: White cannot save both.</source>
   <translation>両アタリです。白は両方を助けることはできません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Escape</source>
   <translation>逃げる</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black to play. Save the marked stones.</source>
   <translation>黒番です。印の付いた石を助けてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Joined to their friends, the stones share their liberties.</source>
   <translation>味方の石につながれば、呼吸点を共有できます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black's stones are caught.</source>
   <translation>黒石は捕まってしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Capturing an attacker gives the stones new liberties.</source>
   <translation>攻めてきた石を取れば、新しい呼吸点ができます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White to play. Save the marked stones.</source>
   <translation>白番です。印の付いた石を助けてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>An atari on an attacker gains the time to get out.</source>
   <translation>攻めている石にアタリをかければ、逃げる手番が得られます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White's stones are caught.</source>
   <translation>白石は捕まってしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Extending gives the stones more liberties.</source>
   <translation>ノビると、呼吸点が増えます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black to play. Save the marked stone.</source>
   <translation>黒番です。印の付いた石を助けてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>A move a step away from the stones can help them more than extending.</source>
   <translation>ただノビるより、少し離れた手のほうが役に立つことがあります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Extend on the side where the stones cannot be chased down.</source>
   <translation>追われても取られない側にノビましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>The stones can no longer be caught.</source>
   <translation>この石はもう捕まりません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White cannot go on chasing, as its own stones are too weak.</source>
   <translation>白は自分の石が弱いので、これ以上追えません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>The ladder runs into a friendly stone, so it fails.</source>
   <translation>行く手に味方の石があるので、シチョウは成立しません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Ladder</source>
   <translation>シチョウ</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder: the stones are in atari at every step, until there is no more room.</source>
   <translation>シチョウです。逃げ場がなくなるまで、アタリが続きます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Drive stones towards your own, where they gain no liberties.</source>
   <translation>味方の石のほうへ追えば、相手の呼吸点は増えません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder: White is in atari at every step, until there is no more room.</source>
   <translation>シチョウです。白は逃げ場がなくなるまで、毎回アタリになります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Choose the ladder that misses White's stones.</source>
   <translation>白石にぶつからない向きのシチョウを選びましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder can turn when it meets other stones.</source>
   <translation>シチョウは、ほかの石に当たると向きが変わることがあります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>Net</source>
   <translation>ゲタ</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>A net: do not touch the stones, but close their way out.</source>
   <translation>ゲタです。石にツケずに、出口をふさぎます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>A net: whichever way White pushes, Black blocks.</source>
   <translation>ゲタです。白がどちらに出ても、黒がオサえます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>White can take the stone in the gap, but is squeezed and caught.</source>
   <translation>白はすき間の石を取れますが、シボられて捕まります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>Black stays one step ahead, so White never gains enough liberties.</source>
   <translation>黒が常に一歩先回りするので、白の呼吸点は十分に増えません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>A snapback: taking one stone leaves the others with a single liberty.</source>
   <translation>ウッテガエシです。石を1つ取った側には、呼吸点が1つしか残りません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>A snapback: taking one stone leaves White with a single liberty.</source>
   <translation>ウッテガエシです。白は石を1つ取っても、呼吸点が1つしか残りません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>The first moves prepare a snapback.</source>
   <translation>最初の数手がウッテガエシの準備になります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Throw-in</source>
   <translation>ホウリコミ</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>A stone given up can take away a liberty.</source>
   <translation>捨て石で、相手の呼吸点を減らせます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Black to play. Make the marked group live.</source>
   <translation>黒番です。印の付いたグループを生きにしてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>A stone thrown in leaves the attackers short of liberties.</source>
   <translation>ホウリコミで、攻めている石がダメヅマリになります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Black dies.</source>
   <translation>黒は死んでしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>White to play. Kill the marked group.</source>
   <translation>白番です。印の付いたグループを殺してください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>A stone thrown in spoils the eye, even if it is captured.</source>
   <translation>ホウリコミの石は、取られても眼を欠け眼にします。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black lives.</source>
   <translation>黒に生きられました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Black to play. Kill the marked group.</source>
   <translation>黒番です。印の付いたグループを殺してください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White lives.</source>
   <translation>白に生きられました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <source>White to play. Make the marked group live.</source>
   <translation>白番です。印の付いたグループを生きにしてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>White dies.</source>
   <translation>白は死んでしまいました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Connect</source>
   <translation>連絡</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Black to play. Connect the marked stones.</source>
   <translation>黒番です。印の付いた石をつないでください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Stones that touch along a line cannot be cut.</source>
   <translation>線に沿って隣り合う石は、切られません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White keeps the stones apart.</source>
   <translation>白に石を切り離されました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Catching the cutting stones connects your own.</source>
   <translation>切っている石を捕まえれば、自分の石がつながります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Stones can link up along the edge, where a cutting stone has few liberties.</source>
   <translation>盤の端では、切ってきた石の呼吸点が少ないので、ワタることができます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>One move in the gap leaves an answer to every cut.</source>
   <translation>間に一手打てば、どこを切られても応じられます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White to play. Connect the marked stones.</source>
   <translation>白番です。印の付いた石をつないでください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Black keeps the stones apart.</source>
   <translation>黒に石を切り離されました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White cannot get between the stones now.</source>
   <translation>白はもう石の間に割り込めません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Cut</source>
   <translation>切断</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Black to play. Keep the marked stones apart.</source>
   <translation>黒番です。印の付いた石を切り離してください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>White is in two groups now, and each has to look after itself.</source>
   <translation>白は2つのグループに分かれ、それぞれ自力で生きなければなりません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>White to play. Keep the marked stones apart.</source>
   <translation>白番です。印の付いた石を切り離してください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>As long as the cutting stones are safe, the groups stay apart.</source>
   <translation>切っている石が無事なら、相手はつながれません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Now Black cannot be cut.</source>
   <translation>これで黒は切られません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>The way along the edge is closed.</source>
   <translation>盤の端のワタリは止められました。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Play where the stones would link up.</source>
   <translation>相手がつながる点に先に打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Capturing race</source>
   <translation>攻め合い</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>White to play. Win the capturing race between the marked groups.</source>
   <translation>白番です。印の付いたグループの攻め合いに勝ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Count both sides' liberties: the race is won by one move.</source>
   <translation>双方の手数を数えましょう。一手勝ちの攻め合いです。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>White cannot win the race now.</source>
   <translation>これでは白は攻め合いに勝てません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>With an eye, the shared liberties count for you alone.</source>
   <translation>眼があれば、内ダメは自分だけの手数になります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Gain liberties first, and then fill the other side's.</source>
   <translation>まず自分の手数をのばし、それから相手のダメを詰めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black to play. Win the capturing race between the marked groups.</source>
   <translation>黒番です。印の付いたグループの攻め合いに勝ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black cannot win the race now.</source>
   <translation>これでは黒は攻め合いに勝てません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Start where the other side would gain liberties.</source>
   <translation>相手が手数をのばせる所から打ちましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black wins the race for liberties by one move.</source>
   <translation>攻め合いは、黒の一手勝ちです。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>In a capturing race, fill the outside liberties before the shared ones.</source>
   <translation>攻め合いでは、内ダメより先に外ダメを詰めましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>That only leads to a seki.</source>
   <translation>それではセキにしかなりません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Eye shape</source>
   <translation>眼形</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>The vital point divides the space into two eyes.</source>
   <translation>急所に打つと、中が2つの眼に分かれます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Taking the diagonal point makes the eye a real one.</source>
   <translation>斜めの点を占めると、本物の眼になります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>After a stone on the vital point, the space makes only one eye.</source>
   <translation>急所に打てば、中には眼が1つしかできません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>One of the eyes is false, so White has only one.</source>
   <translation>片方は欠け眼なので、白の眼は1つだけです。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>White can capture the stones inside, but their shape leaves only one eye.</source>
   <translation>白は中の石を取れますが、ナカデの形なので眼は1つしかできません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Taking the diagonal point makes the eye a false one.</source>
   <translation>斜めの点を占めると、その眼は欠け眼になります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>The stones inside can be captured, but they leave only one eye.</source>
   <translation>中の石は取られますが、その跡には眼が1つしかできません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Live</source>
   <translation>生きる</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Capturing stones can make the second eye.</source>
   <translation>石を取って、2つ目の眼を作れることがあります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Black has room for two eyes, whatever White does.</source>
   <translation>白がどう打っても、黒には二眼を作る広さがあります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Make one eye at once, in a way that leaves room for the other.</source>
   <translation>もう1つの眼の場所を残しながら、まず眼を1つ作りましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>First make the eye space as wide as it can be.</source>
   <translation>まず、眼を作る場所、フトコロをできるだけ広げましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Mend the weak point first, and there is room for two eyes.</source>
   <translation>先に弱点を守れば、眼を2つ作る広さがあります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>In the corner, the points next to the corner point often decide life and death.</source>
   <translation>隅では、角の隣の点（2の一）が死活を分けることがよくあります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>The point where the other side would kill is the point to live on.</source>
   <translation>相手が殺しに来る急所が、生きるための急所です。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Kill</source>
   <translation>殺す</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Narrowing the eye space from outside leaves room for only one eye.</source>
   <translation>外からフトコロを狭めると、眼を1つ作る広さしか残りません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Play where the stones would connect, and they cannot make two eyes.</source>
   <translation>相手がつながる所に打てば、その石は二眼を作れません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>White cannot make two eyes.</source>
   <translation>白は二眼を作れません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Play inside first, on the point that the group needs for its eyes.</source>
   <translation>眼を作るのに必要な点へ、まず中からオキましょう。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White to play. Make a ko for the life of the marked group.</source>
   <translation>白番です。印の付いたグループをコウで生きにしてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>The group cannot live outright, but winning this ko saves it.</source>
   <translation>無条件では生きられませんが、このコウに勝てば助かります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black to play. Make a ko for the life of the marked group.</source>
   <translation>黒番です。印の付いたグループをコウで生きにしてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black to play. Make a ko to kill the marked group.</source>
   <translation>黒番です。印の付いたグループをコウで殺しに行ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>The group cannot be killed outright, but now its life hangs on this ko.</source>
   <translation>無条件では殺せませんが、これで生死はこのコウ次第です。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White to play. Make a ko to kill the marked group.</source>
   <translation>白番です。印の付いたグループをコウで殺しに行ってください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>White to play. Save the marked group. A seki is enough.</source>
   <translation>白番です。印の付いたグループを助けてください。セキでもかまいません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>A seki: whoever fills a shared liberty is captured, so both sides live.</source>
   <translation>セキです。内ダメを詰めた側が取られるので、どちらも生きています。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Black to play. Save the marked group. A seki is enough.</source>
   <translation>黒番です。印の付いたグループを助けてください。セキでもかまいません。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Black to play. Close the last open border, and gain as much as you can.</source>
   <translation>黒番です。最後に残った境界を、できるだけ得をするようにヨセてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>A hane on the first line pushes the border into the other side's territory.</source>
   <translation>1線のハネで、境界が相手の地に食い込みます。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Another move gains more.</source>
   <translation>もっと得な手があります。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>White to play. Close the last open border, and gain as much as you can.</source>
   <translation>白番です。最後に残った境界を、できるだけ得をするようにヨセてください。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Whoever plays first on an open border gains points there.</source>
   <translation>開いている境界では、先に打った側が得をします。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>A threat to capture makes the other side give way.</source>
   <translation>取るぞと脅せば、相手は譲るしかありません。</translation>
  </message>
 </context>
</TS>
