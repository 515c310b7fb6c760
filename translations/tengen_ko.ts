<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
 <extra-provenance>Model-translated. No native speaker has checked it.</extra-provenance>
 <context>
  <name>Ui</name>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>checked</source>
   <translation>선택됨</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>not checked</source>
   <translation>선택 안 됨</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>menu</source>
   <translation>메뉴</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>%1, button</source>
   <translation>%1, 버튼</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>%1, text field</source>
   <translation>%1, 입력란</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/self_voicing.cpp" />
   <source>Speak &amp;without a screen reader</source>
   <translation>화면 낭독기 없이 읽어 주기(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/board_view.cpp" />
   <source>Go board</source>
   <translation>바둑판</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/explorer_board.cpp" />
   <source>Position to search for</source>
   <translation>검색할 국면</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Hints: %1</source>
   <translation>힌트: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>&amp;Suggest a move</source>
   <translation>다음 수 추천(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Is the game &amp;over?</source>
   <translation>대국이 끝났나요?(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>&amp;Hints</source>
   <translation>힌트(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>S&amp;witch the hints</source>
   <translation>힌트 전환(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Hints here, and on the whole board</source>
   <translation>이 자리와 바둑판 전체의 힌트</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/small_board.cpp" />
   <source>Last position</source>
   <translation>마지막 국면</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <source>Column</source>
   <translation>열</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <source>Row</source>
   <translation>행</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Play</source>
   <translation>착수</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Pass</source>
   <translation>패스</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Assignment (%1)</source>
   <translation>과제 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Hand-in (%1)</source>
   <translation>제출 파일 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>New &amp;assignment…</source>
   <translation>새 과제(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>&amp;Class results…</source>
   <translation>학급 결과(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>&amp;Assignments, and handing in…</source>
   <translation>과제와 제출(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Your assignment</source>
   <translation>내 과제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Solved at once</source>
   <translation>한 번에 풂</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>After tries</source>
   <translation>여러 번 만에 풂</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Not solved</source>
   <translation>못 풂</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Not tried</source>
   <translation>시도 안 함</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Details</source>
   <translation>자세한 내용</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Class results</source>
   <translation>학급 결과</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Assignment</source>
   <translation>과제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Add hand-ins…</source>
   <translation>제출 파일 추가(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Add hand-ins</source>
   <translation>제출 파일 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Open on the board</source>
   <translation>바둑판에서 열기(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Export CSV…</source>
   <translation>CSV 내보내기(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Export CSV</source>
   <translation>CSV 내보내기</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Spreadsheet (*.csv)</source>
   <translation>스프레드시트 (*.csv)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Save the assignment…</source>
   <translation>과제 저장(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Save the assignment</source>
   <translation>과제 저장</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Remove the pupil…</source>
   <translation>학생 빼기(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Delete the assignment…</source>
   <translation>과제 삭제(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>There is no assignment yet. Make one in the Teach menu.</source>
   <translation>아직 과제가 없습니다. 가르치기 메뉴에서 만드세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Remove %1 from this assignment's results?</source>
   <translation>이 과제의 결과에서 %1 학생을 뺄까요?</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Remove</source>
   <translation>제거</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Delete %1 with all its hand-ins, for every profile? This cannot be undone.</source>
   <translation>%1 과제와 모든 제출 파일을 모든 프로필에서 삭제할까요? 되돌릴 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Delete</source>
   <translation>삭제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_table.cpp" />
   <source>Pupils and problems</source>
   <translation>학생과 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Note to the pupils</source>
   <translation>학생에게 전할 말</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Problems and lessons</source>
   <translation>문제와 레슨</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>New assignment</source>
   <translation>새 과제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Title</source>
   <translation>제목</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Hand it out</source>
   <translation>나눠 주는 방법</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>As a file</source>
   <translation>파일로</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>To the profiles of this computer</source>
   <translation>이 컴퓨터의 프로필에</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Both ways</source>
   <translation>두 가지 모두</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Hand out</source>
   <translation>나눠 주기</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add &amp;files…</source>
   <translation>파일 추가(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add &amp;lessons and problems…</source>
   <translation>레슨과 문제 추가(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Move &amp;up</source>
   <translation>위로(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Move &amp;down</source>
   <translation>아래로(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Remove</source>
   <translation>제거(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add problems</source>
   <translation>문제 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add lessons and problems</source>
   <translation>레슨과 문제 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Kind</source>
   <translation>종류</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Lessons</source>
   <translation>레슨</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/controls/course_path.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Course</source>
   <translation>강좌</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Rule cards</source>
   <translation>규칙 카드</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Problems</source>
   <translation>문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Your own problems</source>
   <translation>내 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>&amp;Add</source>
   <translation>추가(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The teacher's note</source>
   <translation>선생님 말씀</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Your assignments</source>
   <translation>내 과제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Start</source>
   <translation>시작(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Hand in…</source>
   <translation>제출(&amp;H)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Remove…</source>
   <translation>빼기(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The teacher's note: %1</source>
   <translation>선생님 말씀: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>You have no assignment. Open the file that your teacher gave you, or drop it on the window.</source>
   <translation>과제가 없습니다. 선생님께 받은 파일을 열거나 창에 끌어다 놓으세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Hand in</source>
   <translation>제출</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The file holds your name, and your results, times and wrong moves for %1.</source>
   <translation>파일에는 이름과 %1 과제의 결과, 걸린 시간, 틀린 수가 담깁니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Your name</source>
   <translation>이름</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Save the file…</source>
   <translation>파일 저장…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Remove %1 from your assignments? Opening its file again brings it back.</source>
   <translation>내 과제에서 %1 과제를 뺄까요? 파일을 다시 열면 돌아옵니다.</translation>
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
   <translation>Page Down, 오른쪽 화살표, 스페이스: 다음. Page Up, 왼쪽 화살표: 이전.
위, 아래 화살표: 변화도. Control과 Page Down 또는 Up: 다른 문제.
A: 정답. O: 해설. B: 화면 가리기.
T, S, C, X: 세모, 네모, 동그라미, 가위표. L: 글자. N: 숫자.
P 또는 오른쪽 버튼: 펜. E: 지우기.
Shift와 화살표: 커서 이동. Enter: 그곳에 두기.
Escape: 끝내기.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Back</source>
   <translation>이전</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Next</source>
   <translation>다음</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Next problem</source>
   <translation>다음 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Answers</source>
   <translation>정답</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/panels/comment_box.cpp" />
   <source>Comment</source>
   <translation>해설</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Pen</source>
   <translation>펜</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Erase</source>
   <translation>지우기</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Keys</source>
   <translation>단축키</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>End the presentation</source>
   <translation>발표 끝내기</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>%1: on</source>
   <translation>%1: 켜짐</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>%1: off</source>
   <translation>%1: 꺼짐</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Blank screen</source>
   <translation>화면 가리기</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>The presentation has ended.</source>
   <translation>발표를 끝냈습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Presenting. Page Down goes on.</source>
   <translation>발표 중입니다. Page Down으로 넘깁니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Presenting. Page Down goes on, F1 lists the keys, and Escape ends it.</source>
   <translation>발표 중입니다. Page Down으로 넘기고, F1로 키를 보고, Escape로 끝냅니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>&amp;Present</source>
   <translation>발표(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Present on a &amp;second screen</source>
   <translation>두 번째 화면에서 발표(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/slide_window.cpp" />
   <source>Presentation</source>
   <translation>발표</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>Menus</source>
   <translation>메뉴</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;File</source>
   <translation>파일(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Edit</source>
   <translation>편집(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Game</source>
   <translation>대국(&amp;G)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Record</source>
   <translation>기보(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Analysis</source>
   <translation>분석(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Board</source>
   <translation>바둑판(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Learn</source>
   <translation>배우기(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Teach</source>
   <translation>가르치기(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;View</source>
   <translation>보기(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Help</source>
   <translation>도움말(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Groups</source>
   <translation>돌 무리</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Most urgent first</source>
   <translation>급한 순서</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Go there</source>
   <translation>그곳으로 이동</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>List of groups, most urgent first…</source>
   <translation>급한 순서의 돌 무리 목록…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Go to a typed point</source>
   <translation>입력한 자리로 이동</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Ask about a typed point</source>
   <translation>입력한 자리 묻기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan to a stone</source>
   <translation>돌까지 건너뛰기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan left</source>
   <translation>왼쪽 돌까지</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan right</source>
   <translation>오른쪽 돌까지</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan up</source>
   <translation>위쪽 돌까지</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan down</source>
   <translation>아래쪽 돌까지</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>The fight here, row by row</source>
   <translation>이곳의 싸움을 한 줄씩</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>The fight at the last move</source>
   <translation>마지막 수 주변의 싸움</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>This whole group, its eyes and status</source>
   <translation>이 돌 무리 전체와 눈, 사활</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Overview of the board</source>
   <translation>판 전체 개요</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export diagram</source>
   <translation>기보 그림 내보내기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>PNG picture (*.png)</source>
   <translation>PNG 이미지 (*.png)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>SVG drawing (*.svg)</source>
   <translation>SVG 그림 (*.svg)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>PDF page (*.pdf)</source>
   <translation>PDF 문서 (*.pdf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Text (*.txt)</source>
   <translation>텍스트 (*.txt)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>diagram</source>
   <translation>기보 그림</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Show</source>
   <translation>표시할 내용</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>The position</source>
   <translation>현재 장면</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>The position, numbered</source>
   <translation>현재 장면과 수순 번호</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>A range of moves</source>
   <translation>수순 범위</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>First move</source>
   <translation>첫 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Last move</source>
   <comment>of a range</comment>
   <translation>끝 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export…</source>
   <translation>내보내기…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export &amp;diagram…</source>
   <translation>기보 그림 내보내기(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Choose a game</source>
   <translation>대국 선택</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Games in this file</source>
   <translation>이 파일에 든 대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Open</source>
   <translation>열기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Game records and assignments (%1)</source>
   <translation>기보와 과제 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Another program has changed %1. Saving replaces its changes.</source>
   <translation>다른 프로그램이 %1 파일을 변경했습니다. 저장하면 그 변경 내용이 사라집니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Replace</source>
   <translation>덮어쓰기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>%1, in %2</source>
   <translation>%1, 위치: %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>No files yet</source>
   <translation>아직 파일이 없습니다</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>At most %1 files can be open at once. To keep more, import them into the library.</source>
   <translation>파일은 한 번에 %1개까지 열 수 있습니다. 더 많이 보관하려면 기보함으로 가져오세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Save as</source>
   <translation>다른 이름으로 저장</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>All files (*)</source>
   <translation>모든 파일 (*)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Open…</source>
   <translation>열기(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Open &amp;recent</source>
   <translation>최근 파일 열기(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Choose a game of this file…</source>
   <translation>이 파일에서 대국 선택(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Save</source>
   <translation>저장(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>Save &amp;as…</source>
   <translation>다른 이름으로 저장(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Copy as SGF</source>
   <translation>SGF로 복사(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Copied the game as SGF.</source>
   <translation>기보를 SGF로 복사했습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Paste a game</source>
   <translation>기보 붙여넣기(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Quit</source>
   <translation>끝내기(&amp;Q)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Give up this game?</source>
   <translation>이 대국을 기권할까요?</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resign</source>
   <translation>기권</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Undo</source>
   <translation>무르기(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Redo</source>
   <translation>무르기 취소(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Pass</source>
   <translation>패스(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resi&amp;gn…</source>
   <translation>기권(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Ask the computer aga&amp;in</source>
   <translation>컴퓨터에 다시 요청(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Change &amp;opponent…</source>
   <translation>상대 바꾸기(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Accept the count</source>
   <translation>계가 확정(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Resume play</source>
   <translation>대국 재개(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Re&amp;match</source>
   <translation>재대국(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>S&amp;wap colours at each rematch</source>
   <translation>재대국마다 돌 바꾸기(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Cancel</source>
   <translation>취소</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Stops waiting for the engine to start.</source>
   <translation>엔진이 시작되기를 기다리지 않습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Accept</source>
   <translation>확정</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resume</source>
   <translation>재개</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Rematch</source>
   <translation>재대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Undo</source>
   <translation>무르기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>T&amp;his problem</source>
   <translation>이 문제(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Mark this line &amp;right</source>
   <translation>이 수순을 정답으로 표시(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Mark this move &amp;wrong</source>
   <translation>이 수를 오답으로 표시(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Unmark this move</source>
   <translation>이 수의 정답·오답 표시 지우기(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Begin another line</source>
   <translation>다른 수순 시작(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Check it with the solver</source>
   <translation>풀이기로 검사(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Fill in answers and refutations</source>
   <translation>정답과 반박 수순 채우기(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Try it as a pupil</source>
   <translation>학생처럼 풀어 보기(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>This se&amp;t</source>
   <translation>이 문제집(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Title and order…</source>
   <translation>제목과 순서(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add a &amp;new problem</source>
   <translation>새 문제 추가(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Ne&amp;xt problem</source>
   <translation>다음 문제(&amp;X)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Previous problem</source>
   <translation>이전 문제(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;New problem set…</source>
   <translation>새 문제집(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>A&amp;dd this to a problem set</source>
   <translation>문제집에 추가(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Edit this problem</source>
   <translation>이 문제 편집(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Back to editing</source>
   <translation>편집으로 돌아가기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Last move</source>
   <translation>마지막 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Repeat the last message</source>
   <translation>마지막 메시지 반복</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This row</source>
   <translation>현재 행</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This column</source>
   <translation>현재 열</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>The four neighbours</source>
   <translation>상하좌우의 자리</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This group and its liberties</source>
   <translation>이 돌 무리와 활로</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Groups in atari</source>
   <translation>단수에 몰린 돌 무리</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>All %1 stones</source>
   <translation>모든 %1돌</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Prisoners</source>
   <translation>따낸 돌</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Score</source>
   <translation>집 계산</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Whose turn</source>
   <translation>둘 차례</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Clocks</source>
   <translation>남은 시간</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Summary</source>
   <translation>요약</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Marks and arrows</source>
   <translation>표시와 화살표</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Type a move</source>
   <translation>둘 수 입력</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Jump to the last move</source>
   <translation>마지막 수로 이동</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Next stone</source>
   <translation>다음 돌</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Previous stone</source>
   <translation>이전 돌</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Next group</source>
   <translation>다음 돌 무리</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Previous group</source>
   <translation>이전 돌 무리</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Export the review</source>
   <translation>복기 내보내기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Web page (*.html)</source>
   <translation>웹 페이지 (*.html)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Record with comments (*.sgf)</source>
   <translation>해설이 달린 기보 (*.sgf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>%1 reviewed</source>
   <comment>a file's name</comment>
   <translation>%1 복기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Review a folder</source>
   <translation>폴더 복기</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Stop</source>
   <translation>중지</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>&amp;Export the review…</source>
   <translation>복기 내보내기(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Review a &amp;folder…</source>
   <translation>폴더 복기(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Stop reviewing the fo&amp;lder</source>
   <translation>폴더 복기 중지(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>G&amp;uess the next move</source>
   <translation>다음 수 맞히기(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>Guess one s&amp;ide's moves</source>
   <translation>한쪽의 수만 맞히기(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>&amp;Autoplay</source>
   <translation>자동 재생(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/course_path.cpp" />
   <source>%1, you are here</source>
   <translation>%1, 현재 위치</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/course_path.cpp" />
   <source>%1. It begins the stage: %2</source>
   <translation>%1. 새 단계의 시작: %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Part of a long text, at %1%</source>
   <translation>긴 글의 일부, %1% 지점</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>%1. Page Down at its end and Page Up at its start turn the page.</source>
   <translation>%1. 끝에서 Page Down, 처음에서 Page Up을 누르면 쪽이 넘어갑니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Next page</source>
   <translation>다음 쪽</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Previous page</source>
   <translation>이전 쪽</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/ui.cpp" />
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Komi</source>
   <translation>덤</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Arena</source>
   <translation>아레나</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Games played</source>
   <translation>끝난 대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Progress</source>
   <translation>진행 상황</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;Open game</source>
   <translation>대국 열기(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>In the Arena, two opponents play a match against each other, and you get the win rate.</source>
   <translation>아레나에서는 두 컴퓨터 상대끼리 대전을 벌여 승률을 알아봅니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;Stop the match</source>
   <translation>대전 중지(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;New match…</source>
   <translation>새 대전(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Results</source>
   <translation>결과</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Are&amp;na…</source>
   <translation>아레나(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Opponent</source>
   <translation>상대</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Level</source>
   <translation>난이도</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Milliseconds a move</source>
   <translation>한 수당 시간(밀리초)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>As the level</source>
   <translation>난이도에 따름</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>New match</source>
   <translation>새 대전</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>First side</source>
   <translation>첫째 참가자</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Second side</source>
   <translation>둘째 참가자</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Start</source>
   <translation>시작</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Games</source>
   <comment>how many</comment>
   <translation>대국 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Games at once</source>
   <translation>동시 대국 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>One for each core</source>
   <translation>코어마다 한 판</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Board size</source>
   <translation>바둑판 크기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Rules</source>
   <translation>규칙</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Random opening moves</source>
   <translation>초반 무작위 착수</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Folder for the games</source>
   <translation>기보를 저장할 폴더</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>None</source>
   <translation>없음</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/option_form.cpp" />
   <source>Choose…</source>
   <translation>선택…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/option_form.cpp" />
   <source>Choose: %1</source>
   <translation>선택: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Without one, the games last until the next match.</source>
   <translation>폴더가 없으면 기보는 다음 대전 전까지만 남습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Close</source>
   <translation>닫기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Text</source>
   <translation>텍스트</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Set up a GTP engine</source>
   <translation>GTP 엔진 설정</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>A test starts the engine and asks it for a move.</source>
   <translation>테스트는 엔진을 시작해 한 수를 요청합니다.</translation>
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
   <translation>확인</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>The test is stopped.</source>
   <translation>테스트를 중지했습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Test</source>
   <translation>테스트</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Result of the test</source>
   <translation>테스트 결과</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Analysis engine</source>
   <translation>분석 엔진</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Automatic</source>
   <translation>자동</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>It gives the estimate, the analysis and the review.</source>
   <translation>형세 판단, 분석, 복기에 쓰입니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Set up KataGo or another engine…</source>
   <translation>KataGo 등의 엔진 설정…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Also with colours &amp;swapped</source>
   <translation>돌 색을 바꾼 것도 포함(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Next moves</source>
   <translation>다음 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Search by position</source>
   <translation>국면으로 검색</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Click or Enter tries a move, and Backspace takes it back. Drag, or hold Shift with the arrows, to mark a region.</source>
   <translation>클릭이나 Enter로 수를 놓아 보고, Backspace로 무릅니다. 끌거나 Shift를 누른 채 화살표 키로 영역을 지정합니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Open the game</source>
   <translation>대국 열기(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Region</source>
   <translation>영역</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Whole board</source>
   <translation>바둑판 전체</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Upper left corner</source>
   <translation>좌상귀</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Upper right corner</source>
   <translation>우상귀</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Lower left corner</source>
   <translation>좌하귀</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Lower right corner</source>
   <translation>우하귀</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Take &amp;back</source>
   <translation>무르기(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Empty the board</source>
   <translation>판 비우기(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>As marked</source>
   <translation>지정한 영역</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Search &amp;by position…</source>
   <translation>국면으로 검색(&amp;B)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/game_table.cpp" />
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Games</source>
   <translation>대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Last used</source>
   <translation>최근 사용순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Newest</source>
   <translation>최신순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Oldest</source>
   <translation>오래된 순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>First player</source>
   <translation>먼저 두는 대국자순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Second player</source>
   <translation>나중에 두는 대국자순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Smallest board</source>
   <translation>작은 바둑판순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Largest board</source>
   <translation>큰 바둑판순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Most moves</source>
   <translation>수순이 긴 순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Fewest moves</source>
   <translation>수순이 짧은 순</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Result</source>
   <translation>결과</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Event</source>
   <translation>대회</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Code</source>
   <translation>코드</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Only &amp;mine</source>
   <translation>내 대국만(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>%1 (%2)</source>
   <translation>%1 (%2)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Open</source>
   <translation>열기(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Search</source>
   <translation>검색</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Name, event, #tag, date, size, result or code</source>
   <translation>이름, 대회, #태그, 날짜, 크기, 결과 또는 코드</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Order</source>
   <translation>정렬</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Tags of game %1</source>
   <translation>%1 대국의 태그</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Tags</source>
   <translation>태그</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Single words, with spaces or commas between them.</source>
   <translation>낱말을 공백이나 쉼표로 구분해 입력하세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Save</source>
   <translation>저장</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Tags…</source>
   <translation>태그(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Export…</source>
   <translation>내보내기(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Delete</source>
   <translation>삭제(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Undo delete</source>
   <translation>삭제 취소(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Import a folder…</source>
   <translation>폴더 가져오기(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Export &amp;all listed…</source>
   <translation>목록 전체 내보내기(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete all &amp;listed…</source>
   <translation>목록 전체 삭제(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete every game in the list (%1)? Undo delete brings them back.</source>
   <translation>목록에 있는 대국(%1)을 모두 삭제할까요? ‘삭제 취소’로 되살릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete them</source>
   <translation>모두 삭제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>My &amp;results…</source>
   <translation>내 전적(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>My results</source>
   <translation>내 전적</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>games</source>
   <translation>기보 모음</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Export</source>
   <translation>내보내기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Games…</source>
   <translation>대국 목록(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Arrows</source>
   <translation>방향키</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Move by one point</source>
   <translation>한 칸 이동</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Enter or Space</source>
   <translation>Enter 또는 Space</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play, or mark dead or alive</source>
   <translation>착수, 또는 사석 표시와 해제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>d4 Enter</source>
   <translation>d4 Enter</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play a typed move</source>
   <translation>입력한 자리에 착수</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Esc</source>
   <translation>Esc</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Cancel, or return to the board</source>
   <translation>취소, 또는 바둑판으로 돌아가기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Home, End</source>
   <translation>Home, End</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Left edge, right edge</source>
   <translation>왼쪽 끝, 오른쪽 끝</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Page Up, Page Down</source>
   <translation>Page Up, Page Down</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Top edge, bottom edge</source>
   <translation>위쪽 끝, 아래쪽 끝</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Open the menus</source>
   <translation>메뉴 열기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Full stop</source>
   <translation>마침표</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Comma</source>
   <translation>쉼표</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Slash</source>
   <translation>슬래시</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Left bracket</source>
   <translation>왼쪽 대괄호</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Right bracket</source>
   <translation>오른쪽 대괄호</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Plus</source>
   <translation>더하기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Minus</source>
   <translation>빼기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>At sign</source>
   <translation>골뱅이</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Question mark</source>
   <translation>물음표</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Ten keys to start with</source>
   <translation>처음에 익힐 열 가지 키</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>On the board</source>
   <translation>바둑판에서</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>About Tengen</source>
   <translation>Tengen 정보</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Tengen %1</source>
   <translation>Tengen %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Free software under the MIT licence. It uses Qt %1, SQLite, cJSON, libltdl, uchardet, utf8proc and PortAudio.</source>
   <translation>MIT 라이선스의 자유 소프트웨어입니다. Qt %1, SQLite, cJSON, libltdl, uchardet, utf8proc, PortAudio를 사용합니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play, learn and teach Go.</source>
   <translation>바둑을 두고, 배우고, 가르치세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>&amp;Keys…</source>
   <translation>단축키(&amp;K)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>&amp;About Tengen…</source>
   <translation>Tengen 정보(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Import</source>
   <translation>가져오기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Files read</source>
   <translation>읽은 파일</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Files that could not be read</source>
   <translation>읽지 못한 파일</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>&amp;Stop</source>
   <translation>중지(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Import a folder</source>
   <translation>폴더 가져오기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Lessons and problems</source>
   <translation>레슨과 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Choose a &amp;folder…</source>
   <translation>폴더 선택(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Assigned to you</source>
   <translation>받은 과제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Mistakes from your games</source>
   <translation>내 대국의 실수</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Any theme</source>
   <translation>모든 주제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Theme</source>
   <comment>of a problem</comment>
   <translation>주제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Grade</source>
   <translation>난이도</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>A folder of problems</source>
   <translation>문제가 든 폴더</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Hide solved problems</source>
   <translation>푼 문제 숨기기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Files that were left out</source>
   <translation>제외된 파일</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>About Go</source>
   <translation>바둑 소개</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Topic</source>
   <translation>주제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>&amp;Lessons and problems…</source>
   <translation>레슨과 문제(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>&amp;Rules and glossary…</source>
   <translation>규칙과 용어(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New game</source>
   <translation>새 대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Name of %1</source>
   <translation>%1 대국자 이름</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Handicap</source>
   <translation>접바둑</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>%1 chooses the points</source>
   <translation>놓을 자리를 %1 쪽에서 선택</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>A komi below 0 goes to %1.</source>
   <translation>0보다 작은 덤은 %1이(가) 받습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Clock</source>
   <translation>시간제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>No time limit</source>
   <translation>시간 제한 없음</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Absolute</source>
   <translation>타임아웃제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Byo-yomi</source>
   <translation>초읽기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Fischer</source>
   <translation>피셔 방식</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Minutes each</source>
   <translation>각자 제한 시간(분)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Extra seconds</source>
   <translation>추가 시간(초)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Periods</source>
   <translation>초읽기 횟수</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>The computer stops after a big mistake, says why, and lets you take it back.</source>
   <translation>큰 실수를 하면 컴퓨터가 멈추고 이유를 알려 주며, 무를 수 있게 해 줍니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>%1 stones</source>
   <translation>%1점</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Whoever runs out of time loses.</source>
   <translation>시간을 다 쓴 쪽이 패배합니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>After the minutes, each move has the extra seconds. Taking longer uses up a period.</source>
   <translation>제한 시간을 다 쓰면 한 수마다 추가 시간이 주어집니다. 이를 넘기면 초읽기 1회가 줄어듭니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Each move adds the extra seconds.</source>
   <translation>한 수를 둘 때마다 추가 시간이 더해집니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Fair handicap and komi</source>
   <translation>기력에 맞는 치수와 덤</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Teaching game</source>
   <translation>지도 대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New board</source>
   <translation>새 바둑판</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>An empty board with no opponent, to set up and show positions.</source>
   <translation>상대 없이 국면을 만들고 보여 주는 빈 바둑판입니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>&amp;New game…</source>
   <translation>새 대국(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New %1 game</source>
   <translation>새 %1 대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New &amp;board…</source>
   <translation>새 바둑판(&amp;B)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New game…</source>
   <translation>새 대국…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Opponent's rank</source>
   <translation>상대의 기력</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Engine</source>
   <translation>엔진</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>You play</source>
   <translation>내 돌</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>An even game for me</source>
   <translation>나와 대등한 대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>A rank of my choice</source>
   <translation>기력을 직접 선택</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Another person</source>
   <translation>다른 사람</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>An engine, with its options</source>
   <translation>엔진과 옵션 선택</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>%1 cannot play with this board and these rules, so the game has another opponent.</source>
   <translation>%1은(는) 이 바둑판과 규칙으로 둘 수 없어 다른 상대와 대국합니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Change opponent</source>
   <translation>상대 바꾸기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Play on</source>
   <translation>이어 두기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Switched off: %1</source>
   <translation>꺼짐: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Not loaded: %1</source>
   <translation>불러오지 못함: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Opponent: %1</source>
   <translation>상대: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Rules: %1</source>
   <translation>규칙: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Scoring: %1</source>
   <translation>계가: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Format: %1</source>
   <translation>파일 형식: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Other: %1</source>
   <translation>기타: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>%1, version %2</source>
   <translation>%1, 버전 %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Interfaces: %1</source>
   <translation>인터페이스: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>File: %1</source>
   <translation>파일: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Options…</source>
   <translation>옵션(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Notebook…</source>
   <translation>노트(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Switch off</source>
   <translation>끄기(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins</source>
   <translation>플러그인</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins found</source>
   <translation>찾은 플러그인</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Add…</source>
   <translation>추가(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>No plugin was found.</source>
   <translation>플러그인을 찾지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Switch on</source>
   <translation>켜기(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Add a plugin</source>
   <translation>플러그인 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins (*.so *.dylib *.dll)</source>
   <translation>플러그인 (*.so *.dylib *.dll)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Trust and add</source>
   <translation>신뢰하고 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Options of %1</source>
   <translation>%1 옵션</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Notebook of %1</source>
   <translation>%1 노트</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Reset…</source>
   <translation>초기화(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Erase all that it has learned?</source>
   <translation>지금까지 학습한 내용을 모두 지울까요?</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Plugins…</source>
   <translation>플러그인(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Problems in this set</source>
   <translation>이 문제집의 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Title of the set</source>
   <translation>문제집 제목</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>De&amp;lete</source>
   <translation>삭제(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add from a &amp;file…</source>
   <translation>파일에서 추가(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>To add a bundled problem or a position of a game, open it and choose Teach &gt; Add this to a problem set.</source>
   <translation>기본 제공 문제나 대국의 한 장면을 넣으려면, 그것을 열고 가르치기 &gt; 문제집에 추가를 고르세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>New problem set</source>
   <translation>새 문제집</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>%1 (playing now): %2</source>
   <translation>%1(사용 중): %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <location filename="../shell/qt/panels/player_card.cpp" />
   <source>%1: %2</source>
   <translation>%1: %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Rank: %1.
Ladder: %2. %3
Against the computer: %4.

%5</source>
   <translation>기력: %1.
래더: %2. %3
컴퓨터 상대 전적: %4.

%5</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Profiles</source>
   <translation>프로필</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>Rank</source>
   <translation>기력</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Give my rank…</source>
   <translation>내 기력 입력(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Re&amp;move…</source>
   <translation>제거(&amp;M)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Profiles and rank</source>
   <translation>프로필과 기력</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Rename…</source>
   <translation>이름 바꾸기(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Switch to it</source>
   <translation>이 프로필로 전환(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Tell my rank from my moves</source>
   <translation>내 착수로 기력 추정(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Name</source>
   <translation>이름</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Add a profile</source>
   <translation>프로필 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Rename</source>
   <translation>이름 바꾸기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Remove %1, with their settings, results and rank? This cannot be undone. Their games stay in the library.</source>
   <translation>%1 프로필을 설정, 전적, 기력과 함께 제거할까요? 되돌릴 수 없습니다. 둔 대국은 기보함에 남습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Profiles and rank…</source>
   <translation>프로필과 기력(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Themes</source>
   <translation>주제</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Your progress</source>
   <translation>내 진도</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Lesson: %1</source>
   <translation>레슨: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Problems: %1</source>
   <translation>문제: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Problems of this theme</source>
   <translation>이 주제의 문제(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Lesson on this theme</source>
   <translation>이 주제의 레슨(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Your progress…</source>
   <translation>내 진도(&amp;Y)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>Your rank</source>
   <translation>내 기력</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>As at your club or server. A guess will do: your rating starts afresh from it.</source>
   <translation>기원이나 서버에서의 기력입니다. 짐작이어도 됩니다. 레이팅은 여기서 새로 시작합니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Scoring</source>
   <translation>계가</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Rules of this record</source>
   <translation>이 기보의 규칙</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>The record does not name its rules, so these are a guess.</source>
   <translation>기보에 규칙이 적혀 있지 않아 추정한 것입니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Language</source>
   <translation>언어</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Follow the system</source>
   <translation>시스템 설정 따르기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>%1 (%2), model-translated</source>
   <translation>%1 (%2), AI 모델 번역</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>A change takes effect at the next start. An AI model made the translations, and no native speaker has checked them.</source>
   <translation>바꾼 언어는 다음에 시작할 때 적용됩니다. 번역은 AI 모델이 했으며, 원어민의 검수를 거치지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Settings</source>
   <translation>설정</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Text size %1%</source>
   <translation>글자 크기 %1%</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Larger text</source>
   <translation>글자 크게(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Smaller text</source>
   <translation>글자 작게(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Pan&amp;els</source>
   <translation>패널(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Enlarge this panel or the board</source>
   <translation>이 패널이나 바둑판 크게(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Shrink this panel or the board</source>
   <translation>이 패널이나 바둑판 작게(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Restore the usual layout</source>
   <translation>기본 배치로 되돌리기(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Theme</source>
   <translation>테마(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Coordinates</source>
   <translation>좌표(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Move &amp;numbers</source>
   <translation>수순 번호(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Column and row &amp;pickers</source>
   <translation>열과 행 선택 상자(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Full screen</source>
   <translation>전체 화면(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Settings…</source>
   <translation>설정(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Enter plays at the caret. Esc closes.</source>
   <translation>Enter는 커서 위치에 둡니다. Esc는 닫습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Board as text</source>
   <translation>텍스트로 보는 바둑판</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>&amp;Copy</source>
   <translation>복사(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Copied.</source>
   <translation>복사했습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Board as te&amp;xt…</source>
   <translation>텍스트로 보는 바둑판(&amp;X)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Whole rows in &amp;braille</source>
   <translation>점자로 한 줄 전체 표시(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>Leave the game</source>
   <translation>대국 나가기</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>%1 is not in the library, and will be lost unless you first save it to a file.</source>
   <translation>%1은(는) 기보함에 없어서, 먼저 파일로 저장하지 않으면 사라집니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>A&amp;dd the line to the record</source>
   <translation>예상 수순을 기보에 추가(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Tell the best moves</source>
   <translation>추천 수 읽기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Tell the expected line</source>
   <translation>예상 수순 읽기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Next move of the line</source>
   <translation>예상 수순의 다음 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Previous move of the line</source>
   <translation>예상 수순의 이전 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Show the &amp;best moves</source>
   <translation>좋은 수 보기(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Go to the l&amp;ist of best moves</source>
   <translation>좋은 수 목록으로 이동(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Shade &amp;ownership</source>
   <translation>영역 음영 표시(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Only in an &amp;area</source>
   <translation>범위 안에서만(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Analyse</source>
   <translation>분석</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Ownership</source>
   <translation>영역</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Area</source>
   <comment>to analyse</comment>
   <translation>범위</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Add line</source>
   <translation>수순 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Analysis</source>
   <translation>분석</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue from here</source>
   <translation>여기서 계속</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>The game opens in a new tab, and this record stays as it is.</source>
   <translation>대국은 새 탭에서 열리고, 이 기보는 그대로 남습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>The moves after this one are kept as a variation.</source>
   <translation>이 수 뒤의 수순은 변화도로 남습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue</source>
   <translation>계속</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;First position</source>
   <translation>처음 장면(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Step &amp;back</source>
   <translation>한 수 뒤로(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Step f&amp;orward</source>
   <translation>한 수 앞으로(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Last position</source>
   <translation>마지막 장면(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Arrow keys step through a study</source>
   <translation>연구 중 화살표 키로 수순 이동(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Name this variation</source>
   <translation>이 변화도의 이름</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Delete this move and all that follow it?</source>
   <translation>이 수와 그 뒤의 수를 모두 삭제할까요?</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>This &amp;variation</source>
   <translation>이 변화도(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Make this the m&amp;ain line</source>
   <translation>본 수순으로 만들기(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Move it &amp;up</source>
   <translation>위로 옮기기(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Move it d&amp;own</source>
   <translation>아래로 옮기기(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Name it…</source>
   <translation>이름 붙이기(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Delete this variation…</source>
   <translation>이 변화도 삭제(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Moves</source>
   <translation>수순</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Move list</source>
   <translation>수순 목록(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Tree</source>
   <translation>트리</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Tree of variations</source>
   <translation>변화도 트리(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Previous variation</source>
   <translation>이전 변화도(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Next variation</source>
   <translation>다음 변화도(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to t&amp;he main line</source>
   <translation>본 수순으로 돌아가기(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to the &amp;game</source>
   <translation>대국으로 돌아가기(&amp;G)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Continue from here…</source>
   <translation>여기서 계속(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to game</source>
   <translation>대국으로</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>To main line</source>
   <translation>본 수순으로</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue here…</source>
   <translation>여기서 계속…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Add a variation</source>
   <translation>변화도 추가</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 stone</source>
   <translation>%1돌</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Circle</source>
   <translation>동그라미</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Square</source>
   <translation>네모</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Triangle</source>
   <translation>세모</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Cross</source>
   <translation>가위표</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Letter</source>
   <translation>문자</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Number</source>
   <translation>숫자</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Arrow</source>
   <translation>화살표</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Line</source>
   <translation>선</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Dim</source>
   <translation>흐리게</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Crop</source>
   <translation>부분도</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Tool</source>
   <translation>도구(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Label this point</source>
   <translation>이 자리에 라벨 달기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game information</source>
   <translation>대국 정보</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Marks and cro&amp;p</source>
   <translation>표시와 부분도(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Crop to the stones</source>
   <translation>돌이 있는 곳만 보이기(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Remove the crop</source>
   <translation>부분도 해제(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Remove the &amp;marks here</source>
   <translation>이 장면의 표시 지우기(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Show the &amp;whole board or the crop</source>
   <translation>전체 판과 부분도 전환(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Co&amp;mment</source>
   <translation>해설(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Label this point…</source>
   <translation>이 자리에 라벨 달기(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Change &amp;who is to move</source>
   <translation>둘 차례 바꾸기(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game &amp;information…</source>
   <translation>대국 정보(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Label…</source>
   <translation>라벨…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Change turn</source>
   <translation>차례 바꾸기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game info…</source>
   <translation>대국 정보…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Edit</source>
   <translation>편집</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Stop editing</source>
   <translation>편집 끝내기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Mistakes</source>
   <translation>실수</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Whose mistakes</source>
   <translation>누구의 실수</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Both sides</source>
   <translation>양쪽</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Practise</source>
   <translation>연습</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>List of &amp;mistakes, and summary</source>
   <translation>실수 목록과 요약(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Practise t&amp;hese mistakes</source>
   <translation>이 실수들 연습하기(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Previous problem</source>
   <translation>이전 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>New problem</source>
   <translation>새 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>The set…</source>
   <translation>문제집…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Try as a pupil</source>
   <translation>학생처럼 풀기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>No grade</source>
   <translation>난이도 없음</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 kyu</source>
   <translation>%1급</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 dan</source>
   <translation>%1단</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>No theme</source>
   <translation>주제 없음</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Task</source>
   <translation>지문</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>The task, as the pupil reads it</source>
   <translation>학생이 읽을 지문</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Play lines</source>
   <translation>수순 두기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Changes who plays.</source>
   <translation>둘 차례를 바꿉니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 plays</source>
   <translation>%1 차례</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Mark right</source>
   <translation>정답 표시</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Mark wrong</source>
   <translation>오답 표시</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>New line</source>
   <translation>새 수순</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Check</source>
   <translation>검사</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Fill in</source>
   <translation>채우기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>State of the problem</source>
   <translation>문제의 상태</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Problem</source>
   <comment>to solve</comment>
   <translation>문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Findings</source>
   <translation>분석 결과</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Review</source>
   <translation>복기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Next mistake</source>
   <translation>다음 실수</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Try again</source>
   <comment>from a mistake</comment>
   <translation>다시 두어 보기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>A review finds what each move lost, and why.</source>
   <translation>복기는 각 수의 손해와 그 이유를 찾습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Review again &amp;with</source>
   <translation>다른 상대로 다시 복기(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>No opponent can review this game</source>
   <translation>이 대국을 복기할 수 있는 상대가 없습니다</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Review the game</source>
   <translation>대국 복기(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Deepe&amp;n the review</source>
   <translation>더 깊이 복기(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Stop the review</source>
   <translation>복기 중지(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Ne&amp;xt mistake</source>
   <translation>다음 실수(&amp;X)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Pre&amp;vious mistake</source>
   <translation>이전 실수(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Tr&amp;y again from this mistake</source>
   <translation>이 실수부터 다시 시도(&amp;Y)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Keep the mistakes in the record</source>
   <translation>실수를 기보에 남기기(&amp;K)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules, guessed: %1; %2</source>
   <translation>규칙(추정): %1; %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules: %1; %2</source>
   <translation>규칙: %1; %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Sums</source>
   <translation>계산 내역</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Show sums</source>
   <translation>계산 내역</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Estimate</source>
   <translation>형세 판단</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules…</source>
   <translation>규칙…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>&amp;Estimate the score</source>
   <translation>형세 판단(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>&amp;Sums and komi</source>
   <translation>계산 내역과 덤(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>R&amp;ules of this record…</source>
   <translation>이 기보의 규칙(&amp;U)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>The solver's lines</source>
   <translation>풀이 수순</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Right and Left step through a move's line.</source>
   <translation>오른쪽, 왼쪽 키로 예상 수순을 한 수씩 봅니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Previous</source>
   <comment>move of a line</comment>
   <translation>이전</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Next</source>
   <comment>move of a line</comment>
   <translation>다음</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Solve this</source>
   <translation>이곳 풀기</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Solver</source>
   <translation>풀이</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Go to the solver's lines</source>
   <translation>풀이 수순으로 이동</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Try again</source>
   <translation>다시 시도</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Change opponent…</source>
   <translation>상대 바꾸기…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Details…</source>
   <translation>자세히…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Dismiss</source>
   <translation>닫기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>%1 (and %2 more)</source>
   <translation>%1 (외 %2건)</translation>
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
   <translation>좋은 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Move</source>
   <translation>둘 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Loss</source>
   <comment>in points</comment>
   <translation>손해</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Lead</source>
   <translation>집 차</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Win</source>
   <comment>rate</comment>
   <translation>승률</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Visits</source>
   <translation>탐색</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/comment_box.cpp" />
   <source>Write a comment</source>
   <translation>해설 쓰기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Open games</source>
   <translation>열린 대국</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Close %1</source>
   <translation>%1 닫기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Next &amp;tab</source>
   <translation>다음 탭(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Pre&amp;vious tab</source>
   <translation>이전 탭(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>C&amp;lose tab</source>
   <translation>탭 닫기(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Lesson</source>
   <translation>레슨</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Show me</source>
   <translation>정답 보기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Restart</source>
   <translation>다시 시작</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Leave</source>
   <translation>나가기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Finish</source>
   <translation>마치기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Control Enter accepts the count.</source>
   <translation>Control Enter를 누르면 계가를 확정합니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>O repeats the task, F reads the stones by rows, and F3 shows the answer.</source>
   <translation>O 키는 과제를 다시 알려 주고, F 키는 돌을 한 줄씩 읽어 주며, F3 키는 정답을 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Learn Go</source>
   <translation>바둑 배우기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Not now</source>
   <translation>나중에</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Hides the offer of the course.</source>
   <translation>입문 강좌 안내를 숨깁니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Course…</source>
   <translation>강좌…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Today's practice</source>
   <translation>오늘의 연습</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Take the &amp;course</source>
   <translation>강좌 배우기(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>To&amp;day's practice</source>
   <translation>오늘의 연습(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>&amp;Next step</source>
   <translation>다음 단계(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Pre&amp;vious step</source>
   <translation>이전 단계(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Restar&amp;t this step</source>
   <translation>이 단계 다시 시작(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>&amp;Play on from this lesson</source>
   <translation>이 레슨에서 이어 두기(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>L&amp;eave the lesson</source>
   <translation>레슨 나가기(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Type a move: d4, pass</source>
   <translation>둘 수 입력: d4, pass</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Enter confirms “%1”.</source>
   <translation>“%1” 입력을 확정하려면 Enter를 누르세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/player_card.cpp" />
   <source>%1 (%2)</source>
   <comment>a player and their rank</comment>
   <translation>%1 (%2)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>How well do you know Go?</source>
   <translation>바둑을 얼마나 아시나요?</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>Your answer chooses your opponent. Or just play.</source>
   <translation>답에 맞춰 상대를 정합니다. 그냥 두어도 됩니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I am new to Go</source>
   <translation>바둑이 처음입니다</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I know the rules</source>
   <translation>규칙은 압니다</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I have a rank…</source>
   <translation>기력이 있습니다…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>Skip</source>
   <translation>건너뛰기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rating_graph.cpp" />
   <source>Rank by game</source>
   <translation>대국별 기력</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/side_panel.h" />
   <source>Last message</source>
   <translation>마지막 메시지</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Take it back</source>
   <translation>무르기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Show what follows</source>
   <translation>이후 진행 보기</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Variations</source>
   <translation>변화도</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Left and Right follow a line. Up and Down change it.</source>
   <translation>왼쪽, 오른쪽 방향키로 수순을 따라가고 위, 아래 방향키로 변화도를 바꿉니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Laying out the tree…</source>
   <translation>트리를 배치하는 중…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>This is the start.</source>
   <translation>처음 장면입니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>This line ends here.</source>
   <translation>이 수순은 여기서 끝납니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>No variation above.</source>
   <translation>위에는 변화도가 없습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>No variation below.</source>
   <translation>아래에는 변화도가 없습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Winrate by move</source>
   <translation>수별 승률</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Reviewing, %1%</source>
   <translation>복기 중, %1%</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Lead, up to %1 points</source>
   <translation>집 차이, 최대 %1집</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>%1's winrate</source>
   <translation>%1의 승률</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Preview</source>
   <translation>미리 보기</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print</source>
   <translation>인쇄</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Print…</source>
   <translation>인쇄(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print as</source>
   <translation>인쇄할 것</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>A worksheet</source>
   <translation>문제지</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>A game's figures</source>
   <translation>대국의 기보</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Form</source>
   <translation>형태</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Ordinary print</source>
   <translation>보통 글씨</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Large print</source>
   <translation>큰 글씨</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Plain text</source>
   <translation>일반 텍스트</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Paper</source>
   <translation>용지</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>US Letter</source>
   <translation>미국 레터</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Sheets</source>
   <translation>내용</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems, then answers</source>
   <translation>문제와 정답</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems only</source>
   <translation>문제만</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Answers only</source>
   <translation>정답만</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems a page</source>
   <translation>쪽당 문제 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>First problem</source>
   <translation>첫 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Last problem</source>
   <translation>마지막 문제</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Moves a figure</source>
   <translation>보당 수</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Preview page</source>
   <translation>미리 볼 쪽</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Save as text…</source>
   <translation>텍스트로 저장(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Save as PDF…</source>
   <translation>PDF로 저장(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>PDF document (*.pdf)</source>
   <translation>PDF 문서 (*.pdf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>%1 - answers</source>
   <translation>%1 - 정답</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Sent to the printer.</source>
   <translation>프린터로 보냈습니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>It could not be printed. Save it as a PDF instead.</source>
   <translation>인쇄하지 못했습니다. 대신 PDF로 저장하세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print, or &amp;make a PDF…</source>
   <translation>인쇄 또는 PDF 만들기(&amp;M)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Opening the file. Moves read: %1</source>
   <translation>파일을 여는 중입니다. 읽은 수: %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Opening a large file.</source>
   <translation>큰 파일을 여는 중입니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Working…</source>
   <translation>작업 중…</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>%1 – Tengen</source>
   <translation>%1 – Tengen</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>Problem</source>
   <translation>오류</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>How well do you know Go? Tab leads to the answers, or just play.</source>
   <translation>바둑을 얼마나 아시나요? Tab을 누르면 답으로 이동합니다. 그냥 두어도 됩니다.</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>F1 lists the keys. New to Go? F6 starts a short course.</source>
   <translation>F1 키를 누르면 단축키가 나옵니다. 바둑이 처음이라면 F6 키로 짧은 입문 강좌를 시작하세요.</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>F1 lists the keys.</source>
   <translation>F1 키를 누르면 단축키가 나옵니다.</translation>
  </message>
 </context>
 <context>
  <name>core</name>
  <message>
   <location filename="../core/analysis/outlook.c" />
   <source>%1 %2%%, %3 ahead by %4</source>
   <translation>%1 %2%%, %3 %4집 우세</translation>
  </message>
  <message>
   <location filename="../core/analysis/outlook.c" />
   <source>%1 %2%%, even</source>
   <translation>%1 %2%%, 팽팽함</translation>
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
   <translation>%1은(는) 더 이상 사용되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/analysis/query.c" />
   <source>%1 could not tell who owns which points.</source>
   <translation>%1이(가) 어느 곳이 누구의 집인지 판단하지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>A match is running. Stop it first.</source>
   <translation>대전이 진행 중입니다. 먼저 중지하세요.</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>A match of %1 {game|games} has started.</source>
   <translation>%1판 대전을 시작했습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>No match is running.</source>
   <translation>진행 중인 대전이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>No match has been played yet.</source>
   <translation>아직 치른 대전이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>Choose a game that has ended.</source>
   <translation>끝난 대국을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Added %1. The assignment has %2.</source>
   <translation>%1개를 추가했습니다. 과제에 %2개가 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Nothing new was added. The assignment has %2.</source>
   <translation>새로 추가된 것이 없습니다. 과제에 %2개가 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/print/worksheet.c" />
   <source>Open some problems first.</source>
   <translation>먼저 문제를 여세요.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <location filename="../core/teach/listing.c" />
   <source>There is no such lesson.</source>
   <translation>그런 레슨이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/classroom/draft.c" />
   <source>Add a problem or a lesson first.</source>
   <translation>먼저 문제나 레슨을 추가하세요.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Removed. The assignment has %1.</source>
   <translation>뺐습니다. 과제에 %1개가 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>It cannot move further.</source>
   <translation>더 옮길 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Saved %1. Give that file to your pupils.</source>
   <translation>%1 파일을 저장했습니다. 학생들에게 전해 주세요.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>The other profiles of this computer now have %1 to do.</source>
   <translation>이 컴퓨터의 다른 프로필에 %1 과제를 냈습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/app/class_page.c" />
   <location filename="../core/teach/classroom/class.c" />
   <source>That assignment is no longer here.</source>
   <translation>그 과제는 이제 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/app/class_page.c" />
   <location filename="../core/kit/wording.c" />
   <source>%1, %2</source>
   <translation>%1, %2</translation>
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
   <translation>%1: %2</translation>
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
   <translation>%1.</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>All pupils</source>
   <translation>전체 학생</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <location filename="../core/library/profiles.c" />
   <source>A name has from 1 to %1 characters.</source>
   <translation>이름은 1자부터 %1자까지 가능합니다.</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Saved %1. Give that file to your teacher.</source>
   <translation>%1 파일을 저장했습니다. 선생님께 전해 주세요.</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/document/files.c" />
   <location filename="../core/document/review_export.c" />
   <location filename="../core/teach/print/printout.c" />
   <source>Saved %1.</source>
   <translation>%1 파일을 저장했습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Choose a problem's column first.</source>
   <translation>먼저 문제의 열을 고르세요.</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>The wrong moves are variations of this problem, and name their pupils.</source>
   <translation>틀린 수는 이 문제의 변화도로 들어 있고, 둔 학생의 이름이 적혀 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Choose a pupil's row first.</source>
   <translation>먼저 학생의 행을 고르세요.</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Removed %1.</source>
   <translation>뺐습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, game, tab %2 of %3</source>
   <translation>%1, 대국, 탭 %3개 중 %2번째</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, study, tab %2 of %3</source>
   <translation>%1, 연구, 탭 %3개 중 %2번째</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, lesson, tab %2 of %3</source>
   <translation>%1, 레슨, 탭 %3개 중 %2번째</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>There is no such tab.</source>
   <translation>그런 탭은 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>No other tab is open.</source>
   <translation>열려 있는 다른 탭이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <source>No search by position is open.</source>
   <translation>열려 있는 국면 검색이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <location filename="../core/describe/fight.c" />
   <location filename="../core/describe/overview.c" />
   <location filename="../core/document/cursor.c" />
   <source>The board is empty.</source>
   <translation>바둑판이 비어 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <location filename="../core/library/export.c" />
   <source>No game is chosen.</source>
   <translation>선택한 대국이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/lessons.c" />
   <source>The course stays in the Learn menu.</source>
   <translation>입문 강좌는 ‘배우기’ 메뉴에서 언제든 볼 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <location filename="../core/teach/print/pages.c" />
   <source>Date</source>
   <translation>날짜</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Size</source>
   <translation>크기</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Moves</source>
   <translation>총 수순</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <source>Result</source>
   <translation>결과</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Code</source>
   <translation>코드</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <source>Event</source>
   <translation>대회</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Tags</source>
   <translation>태그</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>No games yet. Every game you play is kept here.</source>
   <translation>아직 대국이 없습니다. 둔 대국은 모두 여기에 보관됩니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>No game matches.</source>
   <translation>조건에 맞는 대국이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%2 {game|games}</source>
   <translation>%2판</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%1 of %2 {game|games}</source>
   <translation>%2판 중 %1판</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%1 not indexed yet</source>
   <translation>%1개는 아직 색인 전</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/library/game_list.c" />
   <source>Tags: %1.</source>
   <translation>태그: %1.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>The game has no tags.</source>
   <translation>이 대국에는 태그가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Exported %1 {game|games} to %2.</source>
   <translation>대국 %1판을 %2 파일로 내보냈습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Deleted game %2.</source>
   <translation>%2 대국을 삭제했습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Deleted %1 {game|games}.</source>
   <translation>대국 %1판을 삭제했습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>There is no deleted game to bring back.</source>
   <translation>삭제한 대국 중 되살릴 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Brought back game %2.</source>
   <translation>%2 대국을 되살렸습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Brought back %1 games.</source>
   <translation>대국 %1판을 되살렸습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <location filename="../core/document/new_game.c" />
   <source>You are %1.</source>
   <translation>내 돌은 %1입니다.</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <location filename="../core/document/ranking.c" />
   <location filename="../core/document/rated_game.c" />
   <source>Your rank is %1.</source>
   <translation>현재 기력: %1.</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>You will very likely lose.</source>
   <translation>질 가능성이 매우 높습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>You will very likely win.</source>
   <translation>이길 가능성이 매우 높습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>Your chance to win is about %1%%.</source>
   <translation>이길 확률은 약 %1%%입니다.</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened %1 {problem|problems}. The Teach menu can edit them.</source>
   <translation>문제 %1개를 열었습니다. 가르치기 메뉴에서 편집할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>That file is open already.</source>
   <translation>그 파일은 이미 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Cannot paste the clipboard's text. %1</source>
   <translation>클립보드의 텍스트를 붙여넣을 수 없습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened game %1: %2.</source>
   <translation>%1 대국을 열었습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened a copy of game %1, which another window has open: %2.</source>
   <translation>%1 대국은 다른 창에 열려 있어 사본을 열었습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened a copy of game %1, which is another profile's: %2.</source>
   <translation>%1 대국은 다른 프로필의 것이어서 사본을 열었습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Game %1 is open already: %2.</source>
   <translation>%1 대국은 이미 열려 있습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>A plugin is a program. %1 will be able to do all that you can on this computer, such as read, change or send your files. Add it only if you trust whoever made it.</source>
   <translation>플러그인은 프로그램입니다. %1 플러그인은 파일을 읽고, 바꾸고, 전송하는 등 사용자가 이 컴퓨터에서 할 수 있는 모든 일을 할 수 있습니다. 만든 사람을 신뢰할 때만 추가하세요.</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>An open game needs this plugin. Close %1 first.</source>
   <translation>열려 있는 대국에 이 플러그인이 필요합니다. 먼저 %1 탭을 닫으세요.</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>Only a plugin that you added can be removed. Others can be switched off.</source>
   <translation>직접 추가한 플러그인만 제거할 수 있습니다. 나머지는 끌 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>It has forgotten what it learned.</source>
   <translation>학습한 내용을 지웠습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/problem_editor.c" />
   <source>Added to %1 as problem %2.</source>
   <translation>%1에 %2번 문제로 추가했습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/problem_editor.c" />
   <source>No problem from a file of yours is open. Any other can be added to a set, and edited there.</source>
   <translation>내 파일의 문제가 열려 있지 않습니다. 다른 문제는 문제집에 추가한 뒤 거기서 편집할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Your rank comes from your rated games, by the opponent's rank, the board, the handicap and the komi. A club or a server may rank you differently.
The ladder only counts results against the computer: a win is plus 1 point and a loss is minus 1. A win against a far weaker opponent earns nothing.</source>
   <translation>기력은 레이팅 대국의 결과로 정해지며, 상대의 기력, 바둑판, 치수, 덤을 반영합니다. 기원이나 서버의 기력과 다를 수 있습니다.
래더는 컴퓨터 상대의 승패만 셉니다. 이기면 1점을 얻고 지면 1점을 잃습니다. 훨씬 약한 상대를 이기면 점수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Playing as %1.</source>
   <translation>%1 프로필로 둡니다.</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>The profile is now called %1.</source>
   <translation>이제 프로필 이름은 %1입니다.</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Removed the profile %1. Its games stay in the library.</source>
   <translation>%1 프로필을 제거했습니다. 둔 대국은 기보함에 남습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>You can give your rank later, under Profiles and rank.</source>
   <translation>기력은 나중에 프로필과 기력에서 입력할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>A rank is from 30 kyu to 9 dan.</source>
   <translation>기력은 30급부터 9단까지입니다.</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>You start as %1. Rated games will correct that.</source>
   <translation>시작 기력: %1. 레이팅 대국으로 조정됩니다.</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>F6 starts a short course that teaches the rules.</source>
   <translation>F6을 누르면 규칙을 배우는 짧은 강좌가 시작됩니다.</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <source>The folder's games are added to the library, and reviewed in the background.</source>
   <translation>폴더의 대국을 기보함에 넣고 백그라운드에서 복기합니다.</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <location filename="../core/document/game_review.c" />
   <source>No review is running.</source>
   <translation>진행 중인 복기가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <source>The folder's review was stopped. Its finished reviews are kept.</source>
   <translation>폴더의 복기를 중지했습니다. 끝난 복기는 보관됩니다.</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <source>%1 offers no analysis.</source>
   <translation>%1은(는) 분석을 제공하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <location filename="../core/document/game_info.c" />
   <source>There is no setting "%1".</source>
   <translation>"%1" 설정은 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <location filename="../core/host/engine.c" />
   <source>%1 has no option "%2".</source>
   <translation>%1에는 "%2" 옵션이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/speaking.c" />
   <source>Sounds cannot be played. %1</source>
   <translation>소리를 재생할 수 없습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last game cannot be opened, and is left as it is. %1</source>
   <translation>지난 대국을 열 수 없어 그대로 두었습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last lesson cannot be opened.</source>
   <translation>마지막 레슨을 열 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Some of your games are open in another window.</source>
   <translation>일부 대국이 다른 창에 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last game is open in another window, so this is a new one.</source>
   <translation>지난 대국이 다른 창에 열려 있어 새 대국을 시작합니다.</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>%1, tab %2 of %3.</source>
   <translation>%1, 탭 %3개 중 %2번째.</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Too many tabs are open. Save one to a file, and close it.</source>
   <translation>열린 탭이 너무 많습니다. 하나를 파일로 저장하고 닫으세요.</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Closed %1 to make room. It stays in the library.</source>
   <translation>자리를 만들려고 %1 탭을 닫았습니다. 기보함에는 남아 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Closed %1.</source>
   <translation>%1 탭을 닫았습니다.</translation>
  </message>
  <message>
   <location filename="../core/app/voice.c" />
   <source>The system's speech cannot be used. %1</source>
   <translation>시스템 음성을 사용할 수 없습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <location filename="../core/teach/classroom/class_words.c" />
   <source>pass</source>
   <translation>패스</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>resign</source>
   <translation>기권</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 likely dead</source>
   <translation>%1 사석 추정</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 dead</source>
   <translation>%1 사석</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <location filename="../core/describe/fight.c" />
   <location filename="../core/document/point_names.c" />
   <location filename="../core/library/explorer.c" />
   <source>empty</source>
   <translation>빈자리</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 to %2</source>
   <translation>%1부터 %2까지</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 plays %2, captures %3</source>
   <translation>%1 %2에 착수, %3점 따냄</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 plays %2</source>
   <translation>%1 %2에 착수</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 %2, captures %3</source>
   <translation>%1 %2, %3점 따냄</translation>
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
   <translation>%1 패스</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1. %2 passes</source>
   <translation>%1. %2 패스</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1. %2 %3</source>
   <translation>%1. %2 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 against %2</source>
   <translation>%1 대 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>The whole board, from %2 to %3.</source>
   <translation>판 전체, %2부터 %3까지.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Stones %1, from %2 to %3.</source>
   <translation>%1의 돌, %2부터 %3까지.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 is a corner.</source>
   <translation>판의 모서리는 %1입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Column %1 is the edge.</source>
   <translation>%1열이 가장자리입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Row %1 is the edge.</source>
   <translation>%1행이 가장자리입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 and %2 %3</source>
   <translation>%1, %2 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 to %2 %3</source>
   <translation>%1부터 %2까지 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <location filename="../core/describe/position.c" />
   <source>Row %1: %2.</source>
   <translation>%1행: %2.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%2 more stones lie elsewhere.</source>
   <translation>다른 곳에 돌이 %2개 더 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Elsewhere: %1.</source>
   <translation>다른 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>The rest is empty.</source>
   <translation>나머지는 비어 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>your stone %2</source>
   <translation>%2의 내 돌</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>your %1 stones %2</source>
   <translation>%2의 내 돌 %1개</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>the %3 stone %2</source>
   <translation>%2의 %3돌</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>the %1 %3 stones %2</source>
   <translation>%2의 %3돌 %1개</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/teach/hints.c" />
   <source>alive</source>
   <translation>산 돌</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably alive</source>
   <translation>아마 살아 있음</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>unsettled</source>
   <translation>미확정</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably unsettled</source>
   <translation>아마 미생</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>dead</source>
   <translation>사석</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably dead</source>
   <translation>아마 죽음</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>marked dead</source>
   <translation>사석으로 표시됨</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>%1, %2, %3 {stone|stones} at %4</source>
   <translation>%1, %2, %4의 돌 %3개</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>only one eye so far</source>
   <translation>아직 한 눈뿐</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>no sure eye so far</source>
   <translation>아직 확실한 눈 없음</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>surrounded</source>
   <translation>포위됨</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>%1 in atari</source>
   <translation>%1개가 단수</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses %2 points.</source>
   <translation>%2곳을 둘러싸고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses %1.</source>
   <translation>둘러싼 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses nothing.</source>
   <translation>둘러싼 곳이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Inside, %1 holds %2.</source>
   <translation>그 안의 %1 돌: %2.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It has two eyes, and can never be captured.</source>
   <translation>두 눈이 있어 절대 잡히지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like room for two eyes.</source>
   <translation>두 눈을 낼 공간이 있어 보입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like two eyes only if it moves first.</source>
   <translation>먼저 두어야만 두 눈이 날 것 같습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like one eye.</source>
   <translation>한 눈으로 보입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like one eye only if it moves first.</source>
   <translation>먼저 두어야만 한 눈이 날 것 같습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like a false eye.</source>
   <translation>옥집으로 보입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It cannot get out of atari.</source>
   <translation>단수에서 벗어날 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It has %1 {liberty|liberties}.</source>
   <translation>활로는 %1개입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Its %2 chains have %1 {liberty|liberties} in all, and the weakest has %3.</source>
   <translation>%2개의 덩어리에 활로가 모두 %1개이고, 가장 약한 덩어리는 %3개입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead: they have no eye.</source>
   <translation>%2의 %3돌 %1개는 눈이 없어 사석으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead: they have no eye.</source>
   <translation>%2의 내 돌 %1개는 눈이 없어 사석으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead: they have room for only one eye.</source>
   <translation>%2의 %3돌 %1개는 한 눈밖에 낼 수 없어 사석으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead: they have room for only one eye.</source>
   <translation>%2의 내 돌 %1개는 한 눈밖에 낼 수 없어 사석으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead, though they may have room for two eyes.</source>
   <translation>%2의 %3돌 %1개는 사석으로 치지만, 두 눈을 낼 공간이 있을 수도 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead, though they may have room for two eyes.</source>
   <translation>%2의 내 돌 %1개는 사석으로 치지만, 두 눈을 낼 공간이 있을 수도 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>circle</source>
   <translation>동그라미</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>square</source>
   <translation>네모</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>triangle</source>
   <translation>세모</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>cross</source>
   <translation>가위표</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>label %1</source>
   <translation>라벨 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>arrow to %1</source>
   <translation>%1 쪽으로 가는 화살표</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>arrow from %1</source>
   <translation>%1에서 오는 화살표</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>line to %1</source>
   <translation>%1까지의 선</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>dimmed</source>
   <translation>흐리게 표시됨</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Arrow from %1 to %2.</source>
   <translation>%1에서 %2까지 화살표.</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Line from %1 to %2.</source>
   <translation>%1에서 %2까지 선.</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <location filename="../core/document/typed_points.c" />
   <source>%1: %2.</source>
   <translation>%1: %2.</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Dimmed: %1.</source>
   <translation>흐린 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Only %1 to %2 is shown.</source>
   <translation>%1부터 %2까지만 보입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It captures %1 %3 {stone|stones}.</source>
   <translation>%3 %1점을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It gets %1 {stone|stones} at %2 out of atari.</source>
   <translation>%2의 %1점을 단수에서 구합니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts two %3 groups in atari at once.</source>
   <translation>%3돌 두 무리를 양단수로 몹니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts %1 %3 {stone|stones} at %2 in atari, with no escape.</source>
   <translation>%2의 %3 %1점을 단수로 몰며, 달아날 길이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts %1 %3 {stone|stones} at %2 in atari.</source>
   <translation>%2의 %3 %1점을 단수로 몹니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>After it, the group at %2 can never be captured.</source>
   <translation>이 수를 두면 %2의 돌 무리는 절대 잡히지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It closes the border around %1 empty {point|points}.</source>
   <translation>빈자리 %1곳을 둘러싼 경계를 막습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It cuts %3 stones apart.</source>
   <translation>%3돌을 끊습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It joins %1 groups into one.</source>
   <translation>돌 무리 %1개를 하나로 잇습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It strengthens the group at %2, which then has %1 liberties.</source>
   <translation>%2의 돌 무리를 보강해 활로가 %1개가 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It leaves the %3 group at %2 with %1 liberties.</source>
   <translation>%2에 있는 %3돌 무리의 활로를 %1개로 줄입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It builds out from your stone on %2.</source>
   <translation>%2의 내 돌에서 영역을 넓혀 갑니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes room from the %3 stone on %2.</source>
   <translation>%2의 %3돌이 뻗어 나갈 공간을 줄입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes room from the %3 stone on %2, and stays near your own stones.</source>
   <translation>내 돌 가까이에서 %2의 %3돌이 뻗어 나갈 공간을 줄입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes an open corner, where territory needs the fewest stones.</source>
   <translation>가장 적은 돌로 집을 지을 수 있는 빈 귀를 차지합니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes open space, where there are no stones yet.</source>
   <translation>아직 돌이 없는 넓은 곳을 차지합니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It fills a neutral point, which neither side can surround.</source>
   <translation>어느 쪽도 둘러쌀 수 없는 공배를 메웁니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>%2 leaves %1 of your stones in atari.</source>
   <translation>%2에 두면 내 돌 %1점이 단수에 몰립니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>%2 fills your own eye, and a group needs two to live.</source>
   <translation>%2에 두면 내 눈을 메우게 됩니다. 돌이 살려면 두 눈이 필요합니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Still open: %1.</source>
   <translation>아직 열린 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Only %b stones: %1.</source>
   <translation>%b돌만 있는 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably more %B's: %1.</source>
   <translation>%B 쪽이 우세해 보이는 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Only %w stones: %1.</source>
   <translation>%w돌만 있는 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably more %W's: %1.</source>
   <translation>%W 쪽이 우세해 보이는 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Both colours: %1.</source>
   <translation>양쪽 돌이 있는 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Shared or undecided: %1.</source>
   <translation>나뉘었거나 미정인 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 %2 {stone|stones} %3 at %4</source>
   <translation>%3 %4의 %2돌 %1개</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 other {stone|stones}</source>
   <translation>그 밖의 돌 %1개</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 stray {stone|stones}</source>
   <translation>흩어진 돌 %1개</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Unsettled: %1.</source>
   <translation>미생: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably in danger: %1.</source>
   <translation>위험해 보이는 돌: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>No group looks unsettled.</source>
   <translation>미생으로 보이는 돌 무리는 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably alive, but without two eyes so far: %1.</source>
   <translation>살 것 같지만 아직 두 눈이 없는 돌: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <location filename="../core/describe/position.c" />
   <source>Dead: %1.</source>
   <translation>사석: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably dead: %1.</source>
   <translation>죽은 것으로 보이는 돌: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Row %1 is empty.</source>
   <translation>%1행은 비어 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Column %1: %2.</source>
   <translation>%1열: %2.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Column %1 is empty.</source>
   <translation>%1열은 비어 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <location filename="../core/teach/hints.c" />
   <source>%1 is empty.</source>
   <translation>%1에는 돌이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones}.</source>
   <translation>%2 %1점.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones}: %3.</source>
   <translation>%2 %1점: %3.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Likely dead.</source>
   <translation>사석으로 추정됩니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Dead.</source>
   <translation>사석입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 {liberty|liberties}: %2.</source>
   <translation>활로 %1개: %2.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No liberty.</source>
   <translation>활로 없음.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1: %2 %3 {stone|stones} with one liberty, in atari.</source>
   <translation>%1: %3 %2점, 활로 1개로 단수입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1: %2 %3 {stone|stones} with %4 {liberty|liberties}.</source>
   <translation>%1: %3 %2점, 활로 %4개.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones} at %3 in atari, last liberty %4.</source>
   <translation>%3의 %2 %1점 단수, 마지막 활로는 %4.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No group is in atari.</source>
   <translation>단수에 몰린 돌이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No %2 stones.</source>
   <translation>%2돌이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Likely dead: %1.</source>
   <translation>사석 추정: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 to move</source>
   <translation>%1 차례</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>being scored</source>
   <translation>계가 중</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>game over</source>
   <translation>대국 종료</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 by %2 board with %3 %b {stone|stones} and %4 %w {stone|stones}, %5.</source>
   <translation>가로 %1줄, 세로 %2줄 바둑판에 %b %3점, %w %4점, %5.</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>takes the ko</source>
   <translation>패 따냄</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>double atari on %1 and %2</source>
   <translation>%1, %2 양단수</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>atari on %3 {stone|stones} at %1</source>
   <translation>%1의 돌 %3개에 단수</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>cuts between %1 and %2</source>
   <translation>%1, %2 사이 끊음</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>wedges between %1 and %2</source>
   <translation>%1, %2 사이 끼움</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pushes between %1 and %2</source>
   <translation>%1, %2 사이로 나감</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>peeps between %1 and %2</source>
   <translation>%1, %2 사이 들여다봄</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>hane at %1</source>
   <translation>%1에 젖힘</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>blocks %1</source>
   <translation>%1 막음</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pushes against %1</source>
   <translation>%1에 밀기</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>attaches to %1</source>
   <translation>%1에 붙임</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>shoulder hit on %1</source>
   <translation>%1에 어깨짚기</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>caps %1</source>
   <translation>%1에 모자 씌움</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>approaches %1</source>
   <translation>%1에 걸침</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pincers %1</source>
   <translation>%1 협공</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>invades beside %1</source>
   <translation>%1 옆에 침입</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>gets %3 {stone|stones} at %1 out of atari</source>
   <translation>%1의 돌 %3개가 단수에서 벗어남</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>connects %1 and %2</source>
   <translation>%1, %2 이음</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>extends from %1</source>
   <translation>%1에서 뻗음</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>diagonal move from %1</source>
   <translation>%1에서 마늘모</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>one-point jump from %1</source>
   <translation>%1에서 한 칸 뜀</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>knight's move from %1</source>
   <translation>%1에서 날일자</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>two-point jump from %1</source>
   <translation>%1에서 두 칸 뜀</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>large knight's move from %1</source>
   <translation>%1에서 눈목자</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>extends along the side from %1</source>
   <translation>%1에서 벌림</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>encloses the corner with %1</source>
   <translation>%1에서 귀 굳힘</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>takes the empty corner</source>
   <translation>빈 귀 차지</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>near %1</source>
   <translation>%1 근처</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Borders are still open, such as at %1: resume to settle them.</source>
   <translation>%1 등 경계가 아직 열려 있습니다. 대국을 재개해 마무리하세요.</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>%1 %2 at %3</source>
   <translation>%3의 %2 %1점</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Marked dead: %1.</source>
   <translation>사석으로 표시됨: %1.</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>No stones look dead.</source>
   <translation>사석으로 보이는 돌이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Likely %1's: %2 {point|points}, stones included</source>
   <translation>%1 예상: 돌 포함 %2집</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Undecided: %1</source>
   <translation>미확정: %1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Komi for %W: %1</source>
   <translation>%W의 덤: %1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>For %W, against the handicap: %1</source>
   <translation>%W의 접바둑 보상: %1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Less the stones placed, which do not count: %1 %b, %2 %w</source>
   <translation>놓은 돌은 집으로 세지 않으므로 제외: %b %1점, %w %2점</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>By this estimate the game is level.</source>
   <translation>형세 판단으로는 팽팽합니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>By this estimate %1 leads by about %2 {point|points}.</source>
   <translation>형세 판단으로는 %1 약 %2집 우세입니다.</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper left</source>
   <translation>좌상귀</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper side</source>
   <translation>상변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper right</source>
   <translation>우상귀</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>left side</source>
   <translation>좌변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>centre</source>
   <translation>중앙</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>right side</source>
   <translation>우변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower left</source>
   <translation>좌하귀</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower side</source>
   <translation>하변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower right</source>
   <translation>우하귀</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the upper left</source>
   <translation>좌상귀</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the upper side</source>
   <translation>상변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the upper right</source>
   <translation>우상귀</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the left side</source>
   <translation>좌변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the centre</source>
   <translation>중앙</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the right side</source>
   <translation>우변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the lower left</source>
   <translation>좌하귀</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the lower side</source>
   <translation>하변</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the lower right</source>
   <translation>우하귀</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>only from %1 to %2</source>
   <translation>%1에서 %2까지만</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <location filename="../core/document/marking.c" />
   <source>From %1. Now press the opposite corner.</source>
   <translation>%1에서부터. 이제 맞은편 모서리를 누르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Analysing the moves from %1 to %2.</source>
   <translation>%1에서 %2까지의 수를 분석합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Analysing the whole board.</source>
   <translation>바둑판 전체를 분석합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Press one corner of the area to analyse.</source>
   <translation>분석할 범위의 한 모서리를 누르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>outside the area</source>
   <translation>범위 밖</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay has stopped.</source>
   <translation>자동 재생을 멈췄습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/guessing.c" />
   <location filename="../core/teach/solve_this.c" />
   <source>A lesson has its own answers.</source>
   <translation>레슨에는 정해진 답이 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <location filename="../core/document/guessing.c" />
   <source>This is the end of the line.</source>
   <translation>이 수순의 끝입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay from the start. Escape stops it.</source>
   <translation>처음부터 자동 재생합니다. Escape로 멈춥니다.</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay. Escape stops it.</source>
   <translation>자동 재생합니다. Escape로 멈춥니다.</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/snapshot.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>Start</source>
   <translation>처음 장면</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>Stones set up</source>
   <translation>돌 배치</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>No move</source>
   <translation>착수 없음</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <source>captures %1</source>
   <translation>%1점 따냄</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>variation %1 of %2</source>
   <translation>변화도 %2개 중 %1번</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>has a comment</source>
   <translation>해설 있음</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <location filename="../core/document/editing.c" />
   <location filename="../core/library/explorer.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>This is the start.</source>
   <translation>처음 장면입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/variation_order.c" />
   <source>There is no next variation.</source>
   <translation>다음 변화도가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/variation_order.c" />
   <source>There is no previous variation.</source>
   <translation>이전 변화도가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>This is the game's own position.</source>
   <translation>대국의 현재 장면입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/editing.c" />
   <source>This is the main line already.</source>
   <translation>이미 본 수순입니다.</translation>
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
   <translation>이 버전의 Tengen에서는 할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/editing.c" />
   <source>The record has no such move.</source>
   <translation>기보에 그런 수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The expected line: %1.</source>
   <translation>예상 수순: %1.</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>the line</source>
   <translation>수순 추가</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>Added a variation of %1 {move|moves}.</source>
   <translation>%1수짜리 변화도를 추가했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The record has that line already.</source>
   <translation>기보에 이미 그 수순이 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The line is hidden.</source>
   <translation>예상 수순을 숨겼습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>%1 %2 of the line</source>
   <translation>예상 수순의 %1 %2</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>captured in the line</source>
   <translation>예상 수순에서 잡힘</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>best move</source>
   <translation>최선의 수</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>choice %1</source>
   <translation>%1순위</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/review/words.c" />
   <source>loses %1 {point|points}</source>
   <translation>%1집 손해</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>loses nothing</source>
   <translation>손해 없음</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1%%</source>
   <translation>%1%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>Pass</source>
   <translation>패스</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>played next</source>
   <translation>실전의 다음 수</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1 ahead by %3, %2%%</source>
   <translation>%1 %3집 우세, %2%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>Even, %1 %2%%</source>
   <translation>호각, %1 %2%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1 {visit|visits}</source>
   <translation>%1회 탐색</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>The best moves for %1:</source>
   <translation>%1의 추천 수:</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>likely dead</source>
   <translation>사석 예상</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>likely %1's</source>
   <translation>%1의 집 예상</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/game_review.c" />
   <location filename="../core/teach/teacher.c" />
   <source>No installed opponent can analyse this game.</source>
   <translation>설치된 상대 중에는 이 대국을 분석할 수 있는 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/play_mode.c" />
   <source>Place the handicap stones first.</source>
   <translation>먼저 접바둑 돌을 놓으세요.</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The best moves could not be found. %1</source>
   <translation>좋은 수를 찾지 못했습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The analysis is off.</source>
   <translation>분석이 꺼져 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>Waiting for the first figures.</source>
   <translation>첫 결과를 기다리는 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The analysis is on.</source>
   <translation>분석을 켰습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A board has from %1 to %2 lines.</source>
   <translation>바둑판은 %1줄부터 %2줄까지 가능합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>On this board a handicap is from 2 to %1 stones.</source>
   <translation>이 바둑판에서 접바둑은 2점부터 %1점까지 가능합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>This board is too small for that handicap.</source>
   <translation>그 접바둑을 두기에는 바둑판이 너무 작습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>The clock needs a main time, of %1 hours at most.</source>
   <translation>제한 시간을 %1시간 이내로 정해야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>The time for each move is from 1 to %1 seconds.</source>
   <translation>한 수당 시간은 1초부터 %1초까지 가능합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>Byo-yomi has from 1 to %1 periods.</source>
   <translation>초읽기는 1회부터 %1회까지 가능합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/services/messages.c" />
   <source>The text is not valid UTF-8.</source>
   <translation>올바른 UTF-8 텍스트가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/game/game.c" />
   <source>The rules "%1" are for boards from %2 to %3 lines.</source>
   <translation>"%1" 규칙은 %2줄부터 %3줄까지의 바둑판에서 쓸 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/document/continuing.c" />
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/mistake_list.c" />
   <source>Choose %B or %W.</source>
   <translation>%B, %W 중에서 선택하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {second|seconds}, and %3 {period|periods} with this one.</source>
   <translation>%1의 남은 시간은 %2초, 초읽기는 이번을 포함해 %3회입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {second|seconds}.</source>
   <translation>%1의 남은 시간은 %2초입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {minute|minutes} %3 {second|seconds}.</source>
   <translation>%1의 남은 시간은 %2분 %3초입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>Opened %1: %2 by %3, %4 {move|moves}.</source>
   <translation>%1 파일을 열었습니다. 가로 %2줄, 세로 %3줄, %4수.</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>Game %1 of %2.</source>
   <translation>%2판 중 %1번째 대국.</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>The record has no such game.</source>
   <translation>기보에 그런 대국이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/command.c" />
   <source>There is no board, as a plugin is missing.</source>
   <translation>플러그인이 빠져 있어 바둑판이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/command.c" />
   <location filename="../core/library/explorer.c" />
   <source>That is not a point of the board.</source>
   <translation>바둑판에 없는 자리입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <location filename="../core/document/status.c" />
   <location filename="../core/document/study_mode.c" />
   <location filename="../core/teach/editor/editor.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <source>The game is over.</source>
   <translation>대국이 끝났습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>Playing on from here, in a new tab.</source>
   <translation>새 탭에서 여기부터 이어 둡니다.</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>Playing on from here.</source>
   <translation>여기서부터 이어 둡니다.</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>The opponent can be changed only during play.</source>
   <translation>상대는 대국 중에만 바꿀 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>There is no other group.</source>
   <translation>다른 돌 무리가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>There is no other stone.</source>
   <translation>다른 돌이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>No stone that way.</source>
   <translation>그쪽에는 돌이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>Edge</source>
   <translation>가장자리</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>End of the crop</source>
   <translation>부분도의 끝</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>%1 is outside the part of the board that is shown.</source>
   <translation>%1 자리는 보이는 범위 밖입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/dead_stones.c" />
   <source>Dead stones could not be suggested, so mark them yourself. %1</source>
   <translation>사석을 찾지 못했으니 직접 표시해 주세요. %1</translation>
  </message>
  <message>
   <location filename="../core/document/dead_stones.c" />
   <location filename="../core/document/opponent.c" />
   <source>Its start was cancelled.</source>
   <translation>시작이 취소되었습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/teach/print/printout.c" />
   <source>The picture could not be drawn.</source>
   <translation>그림을 그리지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/host/formats.c" />
   <source>Cannot write %1: its name must end in one of %2.</source>
   <translation>%1 파일을 쓸 수 없습니다. 이름이 다음 중 하나로 끝나야 합니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>%1: pass</source>
   <translation>%1: 패스</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 at %2</source>
   <translation>%1: %2 자리</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>Choose moves from 1 to %1, the earlier one first.</source>
   <translation>1수부터 %1수 사이에서, 앞선 수를 먼저 지정하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/questions.c" />
   <source>No move has been played.</source>
   <translation>아직 둔 수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>A diagram holds %1 moves at most.</source>
   <translation>기보 그림 하나에는 %1수까지 담을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>Moves %1 to %2</source>
   <translation>%1수부터 %2수까지</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>After move %1</source>
   <translation>%1수까지 둔 장면</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/text_board.c" />
   <source>X is %b, O is %w, and a dot is empty.</source>
   <translation>X는 %b, O는 %w, 점은 빈자리입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>Review: %1</source>
   <translation>복기: %1</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>en</source>
   <translation>ko</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The graph of the game. The list of all moves has its figures.</source>
   <translation>대국의 그래프입니다. 수치는 전체 수순 목록에 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>%B is ahead where the dark part rises above the dashed line.</source>
   <translation>어두운 부분이 점선 위로 올라간 곳에서는 %B이(가) 앞서 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The board as text</source>
   <translation>글자로 본 바둑판</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The move and its answer</source>
   <translation>실전의 수와 그 응수</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>Better</source>
   <translation>더 좋은 수</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>All moves</source>
   <translation>전체 수순</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/marking.c" />
   <source>the mark</source>
   <translation>표시</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the setup stone</source>
   <translation>배치한 돌</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Playing.</source>
   <translation>착수합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Adding variations.</source>
   <translation>변화도를 추가합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Setting up %b stones.</source>
   <translation>%b돌을 배치합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Setting up %w stones.</source>
   <translation>%w돌을 배치합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with circles.</source>
   <translation>동그라미로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with squares.</source>
   <translation>네모로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with triangles.</source>
   <translation>세모로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with crosses.</source>
   <translation>가위표로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Labelling with letters.</source>
   <translation>문자 라벨을 답니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Labelling with numbers.</source>
   <translation>숫자 라벨을 답니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Drawing arrows. Press the tail, then the head.</source>
   <translation>화살표를 그립니다. 시작점을 누르고 끝점을 누르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Drawing lines. Press both ends.</source>
   <translation>선을 그립니다. 양 끝을 누르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Dimming. Press two opposite corners.</source>
   <translation>흐리게 합니다. 마주 보는 두 모서리를 누르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Cropping. Press two opposite corners.</source>
   <translation>부분도를 정합니다. 마주 보는 두 모서리를 누르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the comment</source>
   <translation>해설</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The lines already say who plays first. Delete them to change it.</source>
   <translation>누가 먼저 두는지는 이미 수순에 정해져 있습니다. 바꾸려면 수순을 지우세요.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the change of turn</source>
   <translation>차례 변경</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/status.c" />
   <source>%1 to move.</source>
   <translation>%1 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>This move is part of the game itself. Undo takes moves back.</source>
   <translation>이 수는 실전 수순입니다. 되돌리려면 ‘무르기’를 쓰세요.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the deletion</source>
   <translation>삭제</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The rest of the main line is deleted.</source>
   <translation>본 수순의 나머지를 삭제했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The variation is deleted.</source>
   <translation>변화도를 삭제했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the change of main line</source>
   <translation>본 수순 변경</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>This is now the main line.</source>
   <translation>이제 이것이 본 수순입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/entry.c" />
   <source>The library's copy of game %1 is damaged.</source>
   <translation>기보함에 있는 %1 대국이 손상되었습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Looking at every move.</source>
   <translation>모든 수를 살펴보고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Checking the doubtful moves.</source>
   <translation>의문수를 확인하고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Finding the reasons.</source>
   <translation>이유를 찾는 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/game_review.c" />
   <source>The review was stopped.</source>
   <translation>복기를 중지했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/review/words.c" />
   <location filename="../core/teach/teacher.c" />
   <source>%1 was better.</source>
   <translation>%1에 두는 편이 나았습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/mistake_list.c" />
   <source>The review has no such move.</source>
   <translation>복기에 그런 수는 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%B's name</source>
   <translation>%B 대국자 이름</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%B's rank</source>
   <translation>%B 대국자 기력</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%W's name</source>
   <translation>%W 대국자 이름</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%W's rank</source>
   <translation>%W 대국자 기력</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Title</source>
   <translation>제목</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Round</source>
   <translation>라운드</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Year, month and day, as in 2024-03-09.</source>
   <translation>2024-03-09처럼 연, 월, 일 순서로 씁니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Place</source>
   <translation>장소</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>As in B+2.5, W+R for a resignation, or 0 for a draw.</source>
   <translation>B+2.5처럼 씁니다. 불계승은 W+R, 무승부는 0입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Source</source>
   <translation>출처</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Comments by</source>
   <translation>해설자</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Copyright</source>
   <translation>저작권</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>About this game</source>
   <translation>대국 설명</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>This result was reached in play, and cannot be edited.</source>
   <translation>이 결과는 대국에서 나온 것이라 고칠 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>the change of game information</source>
   <translation>대국 정보 변경</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is not ready yet.</source>
   <translation>복기가 아직 끝나지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Review the game first.</source>
   <translation>먼저 대국을 복기하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>%1 cannot analyse this game.</source>
   <translation>%1 상대는 이 대국을 분석할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Reviewing %1 {move|moves} more deeply.</source>
   <translation>%1수를 더 깊이 복기합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Reviewing %1 {move|moves}.</source>
   <translation>%1수를 복기합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is as deep as it can be. Another engine may see more.</source>
   <translation>복기가 이미 가장 깊습니다. 다른 엔진은 더 볼 수도 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is ready.</source>
   <translation>복기가 끝났습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review of %1 is ready.</source>
   <translation>%1의 복기가 끝났습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review failed. %1</source>
   <translation>복기에 실패했습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <location filename="../core/services/opponent_test.c" />
   <source>%1 is starting, which can take minutes.</source>
   <translation>%1을(를) 시작하는 중입니다. 몇 분 걸릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review was stopped, as the game has changed.</source>
   <translation>대국이 바뀌어 복기를 중지했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>%1 is empty, and inside this group.</source>
   <translation>%1: 비어 있고, 다음 돌 무리 안에 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>%1 is empty, and no group encloses it.</source>
   <translation>%1: 비어 있고, 둘러싼 돌 무리가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>No engine gave an estimate, so this is by shape alone.</source>
   <translation>형세를 판단해 준 엔진이 없어 모양만으로 본 것입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Found %1 of %2 {move|moves}.</source>
   <translation>%2수 중 %1수를 맞혔습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Points lost: %1, or %2 a move.</source>
   <translation>손해는 %1집, 한 수에 %2집입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guessing is over.</source>
   <translation>맞히기를 마쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Not the game's move, and it could not be scored.</source>
   <translation>실전의 수가 아니며, 평가할 수 없었습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess is about as good as the game's move.</source>
   <translation>예상한 수는 실전의 수와 비슷하게 좋습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess loses about %1 {point|points}.</source>
   <translation>예상한 수는 약 %1집 손해입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess looks better than the game's move, by %1 {point|points}.</source>
   <translation>예상한 수가 실전의 수보다 %1집 나아 보입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess is being scored.</source>
   <translation>예상한 수를 평가하고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>Right.</source>
   <translation>맞았습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guess %1's next move.</source>
   <translation>%1의 다음 수를 맞혀 보세요.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>You are guessing moves. Escape ends that.</source>
   <translation>수 맞히기 중입니다. Escape로 끝냅니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <location filename="../core/document/play_mode.c" />
   <source>That is for a record under study, and this game is still being played.</source>
   <translation>연구 중인 기보에서 쓰는 기능인데, 이 대국은 아직 진행 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>This record has no moves to guess.</source>
   <translation>이 기보에는 맞힐 수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guess move %1, which is %2's, by playing it. Escape ends the guessing.</source>
   <translation>%2의 차례인 %1번째 수를 직접 두어 맞혀 보세요. Escape로 끝냅니다.</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/review/words.c" />
   <source>%1's pass</source>
   <translation>%1 패스</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/document/moves.c" />
   <source>the result</source>
   <translation>결과</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>a handicap stone</source>
   <translation>접바둑 돌 하나</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>There is nothing to undo.</source>
   <translation>무를 착수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>There is nothing to redo.</source>
   <translation>취소할 무르기가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>Restored %1.</source>
   <translation>되살렸습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>Played again: %1.</source>
   <translation>다시 두었습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/library/explorer.c" />
   <source>Took back %1.</source>
   <translation>물렀습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/document/live_analysis.c" />
   <location filename="../core/document/opponent.c" />
   <source>%1 is starting, which can take minutes. Escape cancels.</source>
   <translation>%1을(를) 시작하는 중입니다. 몇 분 걸릴 수 있습니다. Escape로 취소합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>An arrow or a line needs two different points.</source>
   <translation>화살표와 선에는 서로 다른 두 점이 필요합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>A position holds %1 arrows and lines at most.</source>
   <translation>한 장면에는 화살표와 선을 %1개까지 넣을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The arrow is removed.</source>
   <translation>화살표를 지웠습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The line is removed.</source>
   <translation>선을 지웠습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>Dimmed from %1 to %2.</source>
   <translation>%1부터 %2까지 흐리게 했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>No longer dimmed from %1 to %2.</source>
   <translation>%1부터 %2까지 다시 선명하게 했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>A game in progress always shows the whole board.</source>
   <translation>진행 중인 대국은 항상 판 전체를 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>Choose corners in different rows and columns.</source>
   <translation>행과 열이 모두 다른 두 모서리를 고르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>the crop</source>
   <translation>부분도</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The whole board is shown.</source>
   <translation>판 전체가 보입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>From %1. Now press the other end.</source>
   <translation>%1부터. 이제 다른 쪽 끝을 누르세요.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>the removal of the marks</source>
   <translation>표시 지우기</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <location filename="../core/document/questions.c" />
   <source>Nothing is marked here.</source>
   <translation>이 장면에는 표시가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>This position is not cropped.</source>
   <translation>이 장면은 부분도가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The first point is dropped.</source>
   <translation>첫 번째 점을 취소했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>first point</source>
   <translation>첫 번째 점</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <location filename="../core/review/words.c" />
   <source>Found no clear mistake.</source>
   <translation>뚜렷한 실수를 찾지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <source>Mistake %1 of %2. %3</source>
   <translation>실수 %2개 중 %1번째. %3</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <source>Choose a mistake first.</source>
   <translation>먼저 실수를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>loses %1 by suicide</source>
   <translation>자살수로 %1점 잃음</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>Scoring.</source>
   <translation>계가.</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>Scoring: Enter on a stone marks its group dead or alive. Ctrl+Enter accepts the count, and Ctrl+R resumes play.</source>
   <translation>계가: 돌 위에서 Enter를 누르면 그 무리가 죽은 돌이나 산 돌로 표시됩니다. Ctrl+Enter는 계가를 확정하고, Ctrl+R은 대국을 재개합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>%B has %1 handicap stones.</source>
   <translation>%B이(가) %1점을 놓습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>%1 gets a komi of %2.</source>
   <translation>%1이(가) 덤 %2집을 받습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>Against %1.</source>
   <translation>상대는 %1입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>New game, %1 by %1.</source>
   <translation>새 대국, %1줄 바둑판.</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>New board, %1 by %1.</source>
   <translation>새 바둑판, %1×%1.</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>%1 gave no move. %2 Your game is intact: try again, or choose another opponent.</source>
   <translation>%1 쪽에서 수를 내놓지 못했습니다. %2 대국은 그대로 있으니 다시 시도하거나 다른 상대를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>The game is not over, as %1 still sees something to play. It ends when both sides pass in a row.</source>
   <translation>%1이(가) 아직 둘 곳이 있다고 보아 대국이 끝나지 않았습니다. 양쪽이 연달아 패스하면 끝납니다.</translation>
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
   <translation>메모리가 부족합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>A safety check overruled the computer's first choice.</source>
   <translation>컴퓨터가 처음 고른 수를 안전 검사에서 다른 수로 바꿨습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>That was a quick move, as the computer's search failed. %1</source>
   <translation>컴퓨터가 수읽기에 실패해 간이 계산으로 둔 수입니다. %1</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>There is nothing to try again.</source>
   <translation>다시 시도할 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/play_mode.c" />
   <source>Handicap stone on %1, %2 to go</source>
   <translation>%1에 접바둑 돌, %2점 남음</translation>
  </message>
  <message>
   <location filename="../core/document/play_mode.c" />
   <source>Last handicap stone on %1</source>
   <translation>%1에 마지막 접바둑 돌</translation>
  </message>
  <message>
   <location filename="../core/document/players.c" />
   <source>%1 has no level "%2".</source>
   <translation>%1에는 "%2" 난이도가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/players.c" />
   <source>%1 cannot play on this board under these rules.</source>
   <translation>%1 상대는 이 바둑판에서 이 규칙으로 둘 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>move %1</source>
   <translation>%1수</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>%1's point</source>
   <translation>%1의 집</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>a next move</source>
   <translation>다음 수 중 하나</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>preview</source>
   <translation>미리 보기</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>edge</source>
   <translation>가장자리</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>Above %1. Right %2. Below %3. Left %4.</source>
   <translation>위 %1. 오른쪽 %2. 아래 %3. 왼쪽 %4.</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview on %1</source>
   <translation>%1 미리 보기</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview on %1. Press it again to play.</source>
   <translation>%1 미리 보기. 한 번 더 누르면 착수합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>"%1" is not a move. Type a point from %2 to %3, or "pass".</source>
   <translation>"%1" 입력은 둘 수 있는 수가 아닙니다. %2부터 %3까지의 자리나 "pass"를 입력하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview cancelled</source>
   <translation>미리 보기 취소됨</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>Move %1: %2</source>
   <translation>%1수: %2</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>Nothing has been said yet.</source>
   <translation>아직 메시지가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>%B has captured %1, %W %2.</source>
   <translation>%B 쪽이 따낸 돌 %1개, %W 쪽이 따낸 돌 %2개.</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>There is no time limit.</source>
   <translation>시간 제한이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>There is no comment here.</source>
   <translation>여기에는 해설이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>This game was edited, so it does not count toward your rank or the ladder.</source>
   <translation>편집한 대국이므로 기력과 래더에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>step %1 of %2</source>
   <translation>%2단계 중 %1단계</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Minus %1 {point|points}.</source>
   <translation>승점 마이너스 %1점.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 {point|points}.</source>
   <translation>승점 %1점.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 more {win|wins} to reach step %2.</source>
   <translation>%2단계까지 %1승 남았습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 more {loss|losses} would mean step %2.</source>
   <translation>%1번 더 지면 %2단계입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Tengen 0.1 called this step %1 dan. Ranks now come from rated games.</source>
   <translation>Tengen 0.1에서는 이 단계를 %1단이라고 불렀습니다. 이제 기력은 레이팅 대국으로 정해집니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Tengen 0.1 called this step %1 kyu. Ranks now come from rated games.</source>
   <translation>Tengen 0.1에서는 이 단계를 %1급이라고 불렀습니다. 이제 기력은 레이팅 대국으로 정해집니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>A win against a far weaker opponent earns no point on the ladder.</source>
   <translation>훨씬 약한 상대를 이기면 래더 점수를 얻지 못합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You climb to step %1 of the ladder!</source>
   <translation>래더 %1단계로 올라갔습니다!</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You go down to step %1 of the ladder.</source>
   <translation>래더 %1단계로 내려갔습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You are on step %1 of the ladder.</source>
   <translation>현재 래더 %1단계입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank is %1 for now, so an even game gives you a head start.</source>
   <translation>지금 기력은 %1이므로, 대등한 대국에서는 유리한 조건으로 시작합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank goes up to %1.</source>
   <translation>기력이 올랐습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank goes down to %1.</source>
   <translation>기력이 내려갔습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>The game was too short to be rated.</source>
   <translation>대국이 너무 짧아 레이팅에 반영되지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>This game was finished before, and only its first result counts.</source>
   <translation>이미 끝난 적이 있는 대국이므로 첫 결과만 반영됩니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Rated, unless you use undo or a hint.</source>
   <translation>무르기나 힌트를 쓰지 않으면 레이팅 대국입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as a move was taken back.</source>
   <translation>수를 물렀으므로 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as a hint or the analysis was used.</source>
   <translation>힌트나 분석을 썼으므로 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as the komi or the opponent was changed.</source>
   <translation>덤이나 상대를 바꿨으므로 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>A teaching game, which is not rated.</source>
   <translation>지도 대국이며 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as hints are switched on.</source>
   <translation>힌트가 켜져 있어 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated on this board, or under these rules.</source>
   <translation>이 바둑판이나 규칙에서는 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as this opponent has no rank.</source>
   <translation>이 상대는 기력이 없어 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>This game is no longer rated.</source>
   <translation>이 대국은 이제 레이팅에 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>You</source>
   <translation>나</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>Wins: %1. Draws: %2.</source>
   <translation>승수: %1. 무승부: %2.</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>Wins: %1.</source>
   <translation>승수: %1.</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>A rematch follows a game that you have finished.</source>
   <translation>재대국은 대국을 끝낸 뒤에 할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>The players have changed colours.</source>
   <translation>서로 돌을 바꿨습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/review_export.c" />
   <source>the review's notes</source>
   <translation>복기 메모</translation>
  </message>
  <message>
   <location filename="../core/document/review_export.c" />
   <source>The mistakes are in the record now, as comments and variations.</source>
   <translation>실수를 해설과 변화도로 기보에 남겼습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The score could not be estimated. %1</source>
   <translation>형세를 판단하지 못했습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The analysis engine gives no score. Settings can choose another.</source>
   <translation>분석 엔진이 집 차이를 알려 주지 않습니다. 설정에서 다른 엔진을 고를 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>No installed opponent can estimate the score of this game.</source>
   <translation>설치된 상대 중에는 이 대국의 형세를 판단할 수 있는 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The estimate is hidden.</source>
   <translation>형세 판단을 숨겼습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Estimate</source>
   <translation>형세 판단</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Goal</source>
   <translation>목표</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The first capture wins.</source>
   <translation>먼저 따내는 쪽이 이깁니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>The count</source>
   <translation>계가</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Preview, with every stone alive</source>
   <translation>미리 보기(모든 돌이 살았다고 가정)</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 is empty. Press a stone to mark it.</source>
   <translation>%1에는 돌이 없습니다. 돌을 눌러 표시하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 %2 {stone is|stones are} dead.</source>
   <translation>%2 %1점은 사석입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 %2 {stone is|stones are} alive.</source>
   <translation>%2 %1점은 산 돌입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>That is for scoring, which follows two passes in a row.</source>
   <translation>두 번 연달아 패스한 뒤의 계가에서 쓰는 기능입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>One moment: the dead stones are still being looked for.</source>
   <translation>잠시만 기다려 주세요. 아직 사석을 찾고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Play resumes. %1 to move.</source>
   <translation>대국을 재개합니다. %1 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Komi is from %1 to %2, in half points. Below 0 it goes to %B.</source>
   <translation>덤은 %1부터 %2까지 반집 단위입니다. 0보다 작으면 %B이(가) 받습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The game is over, so its komi is fixed.</source>
   <translation>끝난 대국의 덤은 바꿀 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>the change of komi</source>
   <translation>덤 변경</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>This game was played here, so its rules are fixed.</source>
   <translation>여기서 둔 대국이라 규칙을 바꿀 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>the change of rules</source>
   <translation>규칙 변경</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The rules are changed.</source>
   <translation>규칙을 바꿨습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/snapshot.c" />
   <source>Prisoners %1, komi %2</source>
   <translation>따낸 돌 %1, 덤 %2</translation>
  </message>
  <message>
   <location filename="../core/document/snapshot.c" />
   <source>Prisoners %1</source>
   <translation>따낸 돌 %1</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 is thinking.</source>
   <translation>%1 쪽에서 생각 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1's engine is starting. Escape cancels.</source>
   <translation>%1의 엔진을 시작하는 중입니다. Escape로 취소합니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 gave no move.</source>
   <translation>%1 쪽에서 수를 내놓지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 waits: take your move back, or play on.</source>
   <translation>%1이(가) 기다립니다. 수를 무르거나 계속 두세요.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Your move, as %1.</source>
   <translation>내 차례입니다(%1).</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 places %2 handicap {stone|stones}.</source>
   <translation>%1 쪽에서 접바둑 돌 %2점을 놓습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 passed.</source>
   <translation>%1 쪽에서 패스했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Looking at move %1. %2 is next.</source>
   <translation>%1수를 보고 있습니다. 다음은 %2 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Looking at the start. %2 is next.</source>
   <translation>처음 장면을 보고 있습니다. 다음은 %2 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Scoring: looking for dead stones.</source>
   <translation>계가: 사석을 찾는 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Scoring: mark the dead stones, then accept the count.</source>
   <translation>계가: 사석을 표시한 다음, 계가를 확정하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Untitled</source>
   <translation>제목 없음</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>You are looking at another position. Go back to the game, or continue from here.</source>
   <translation>다른 장면을 보고 있습니다. 대국으로 돌아가거나 여기서 계속하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Both have passed. Accept the count, or resume play.</source>
   <translation>양쪽 모두 패스했습니다. 계가를 확정하거나 대국을 재개하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>It is %1's turn. Ask the computer to try again.</source>
   <translation>%1 차례입니다. 컴퓨터에 다시 요청하세요.</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <location filename="../core/teach/editor/editor.c" />
   <source>the move</source>
   <translation>착수</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>as a variation</source>
   <translation>변화도로</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>Move %1 of a variation. %2 is next.</source>
   <translation>변화도의 %1수째. 다음은 %2 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>This record is being studied. Continue from here to play a game.</source>
   <translation>연구 중인 기보입니다. 대국을 하려면 여기서부터 이어 두세요.</translation>
  </message>
  <message>
   <location filename="../core/document/text_board.c" />
   <source>The last move is in brackets.</source>
   <translation>마지막 수는 괄호로 표시했습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/text_board.c" />
   <source>A small x or o is a dead stone.</source>
   <translation>소문자 x와 o는 사석입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/typed_points.c" />
   <source>"%1" names no point. They run from %2 to %3.</source>
   <translation>"%1": 그런 자리는 없습니다. 자리는 %2부터 %3까지입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>There is no variation here.</source>
   <translation>여기에는 변화도가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The main line stays first. To change it, make a variation the main line.</source>
   <translation>본 수순은 맨 앞에 있습니다. 바꾸려면 변화도를 본 수순으로 만드세요.</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the change of order</source>
   <translation>순서 변경</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>Now variation %1 of %2.</source>
   <translation>이제 변화도 %2개 중 %1번째입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>the name</source>
   <translation>이름</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The variation is called %1.</source>
   <translation>변화도의 이름은 %1입니다.</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The variation has no name.</source>
   <translation>변화도에 이름이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The board size "%1" is not one from 1 to %2.</source>
   <translation>바둑판 크기 "%1" 값이 1부터 %2까지의 범위에 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The komi "%1" is not a number, so none is counted.</source>
   <translation>덤 "%1" 값이 숫자가 아니어서 덤 없이 계산합니다.</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The handicap "%1" is not a number of stones.</source>
   <translation>접바둑 "%1" 값이 돌의 개수가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <source>below %1 kyu</source>
   <translation>%1급 미만</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 kyu</source>
   <translation>%1급</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 dan</source>
   <translation>%1단</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <source>%1, give or take %2</source>
   <translation>%1(오차 ±%2)</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>The format plugin gave a node or a text that is not valid.</source>
   <translation>파일 형식 플러그인이 올바르지 않은 노드나 텍스트를 내놓았습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>Reading it was cancelled.</source>
   <translation>읽기가 취소되었습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>It has more than the limit of %1 million nodes.</source>
   <translation>노드 수가 한도인 %1백만 개를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <location filename="../plugins/format-sgf/read.c" />
   <source>It holds no game of Go.</source>
   <translation>바둑 기보가 들어 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) is on a point that is taken. It is shown as recorded.</source>
   <translation>%1수(%2 %3)는 이미 돌이 있는 자리입니다. 기록된 대로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) is suicide. It is shown as recorded.</source>
   <translation>%1수(%2 %3)는 자살수입니다. 기록된 대로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) repeats an earlier position. It is shown as recorded.</source>
   <translation>%1수(%2 %3)는 이전 모양을 반복합니다. 기록된 대로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) breaks the rules. It is shown as recorded.</source>
   <translation>%1수(%2 %3)는 규칙에 어긋납니다. 기록된 대로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <location filename="../core/library/explorer.c" />
   <source>%1 is taken.</source>
   <translation>%1에는 이미 돌이 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is suicide: it captures nothing and would have no liberty.</source>
   <translation>%1에 두면 자살수입니다. 따내는 돌도 없고 활로도 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 retakes a ko at once. Play elsewhere first.</source>
   <translation>%1에 두어 패를 곧바로 되따낼 수는 없습니다. 먼저 다른 곳에 두세요.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is refused by superko: it repeats the position after move %2.</source>
   <translation>%1에는 동형 반복 금지로 둘 수 없습니다. %2수 직후와 같은 모양이 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is refused by superko: it repeats the starting position.</source>
   <translation>%1에는 동형 반복 금지로 둘 수 없습니다. 처음 장면과 같은 모양이 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>The rules do not allow %1.</source>
   <translation>규칙상 둘 수 없는 수입니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by resignation.</source>
   <translation>%1 불계승.</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins on time.</source>
   <translation>%1 시간승.</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by forfeit.</source>
   <translation>%1 몰수승.</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins.</source>
   <translation>%1 승.</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>Draw.</source>
   <translation>무승부.</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Result: %1</source>
   <translation>결과: %1</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by %2 {point|points} (%3).</source>
   <translation>%1 %2집 승 (%3).</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>The totals are level, and these rules give the tie to %1</source>
   <translation>합계가 같고, 이 규칙에서는 %1의 승리입니다</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Dame that the record leaves open, filled in turn: %1</source>
   <translation>기보에 남은 공배를 번갈아 메움: %1</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Connections that were still needed: %1</source>
   <translation>아직 필요했던 가일수: %1</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Nothing can be counted without the scorer plugin.</source>
   <translation>계가 플러그인이 없으면 계가할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>%1 placed %2 {stone|stones}, and %3 {was|were} captured</source>
   <translation>%1: 놓은 돌 %2점, 그중 잡힌 돌 %3점</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>The count is level: a draw.</source>
   <translation>집 수가 같아 무승부입니다.</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>%1 leads by %2 {point|points} (%3).</source>
   <translation>%1 %2집 우세 (%3).</translation>
  </message>
  <message>
   <location filename="../core/host/engine.c" />
   <source>It did not answer within %1 {second|seconds}.</source>
   <translation>%1초 안에 응답하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/errand.c" />
   <source>It hung, and was stopped after %1 {second|seconds}.</source>
   <translation>응답이 없어 %1초 뒤에 중지했습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>Its answer holds no move.</source>
   <translation>응답에 착수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which is no point of the board.</source>
   <translation>바둑판에 없는 자리를 답했습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which the rules do not allow.</source>
   <translation>규칙상 둘 수 없는 수를 답했습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <location filename="../core/host/reply.c" />
   <location filename="../core/host/worker_evaluate.c" />
   <source>Its analysis holds a figure out of range.</source>
   <translation>분석 결과에 범위를 벗어난 수치가 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which is outside the given area.</source>
   <translation>지정한 영역 밖인 %1(으)로 답했습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is larger than the limit of %1 MB.</source>
   <translation>크기가 한도인 %1 MB를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>It is empty, so it holds no game of Go.</source>
   <translation>비어 있어서 바둑 기보가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>It holds no game of Go in any format that Tengen reads.</source>
   <translation>Tengen이 읽을 수 있는 형식의 바둑 기보가 들어 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <location filename="../core/library/import.c" />
   <location filename="../core/teach/classroom/receiving.c" />
   <source>Cannot open %1. %2</source>
   <translation>열 수 없습니다: %1. %2</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>Cannot write %1: it would be over the limit of %2 MB, and never open.</source>
   <translation>%1 파일을 쓸 수 없습니다. 한도인 %2 MB를 넘어 다시 열 수 없게 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>The plugin %1 cannot write.</source>
   <translation>%1 플러그인은 저장을 지원하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <source>It crashed (signal %1: %2).</source>
   <translation>비정상 종료되었습니다(시그널 %1: %2).</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <source>It ended its own process (status %1).</source>
   <translation>스스로 프로세스를 끝냈습니다(종료 코드 %1).</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <location filename="../core/host/reply.c" />
   <source>Its process sent something that cannot be read.</source>
   <translation>프로세스가 읽을 수 없는 내용을 보냈습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/loaded_plugin.c" />
   <source>It is not a Tengen plugin: it does not export %1.</source>
   <translation>Tengen 플러그인이 아닙니다. %1 심벌을 내보내지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <location filename="../core/host/worker_tasks.c" />
   <source>%1 keeps no notebook.</source>
   <translation>%1에는 노트가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <location filename="../core/services/storage.c" />
   <source>The system names no folder for this user's data.</source>
   <translation>시스템에 이 사용자의 데이터 폴더가 지정되어 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <source>%1 failed. %2</source>
   <translation>%1에서 오류가 났습니다. %2</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is one of: %3.</source>
   <translation>%1에 "%2" 값은 쓸 수 없습니다. 다음 중 하나여야 합니다: %3.</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>An address must start with http:// or https://.</source>
   <translation>주소는 http:// 또는 https://로 시작해야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>An address is saved as it is, so it may hold no user, password or query.</source>
   <translation>주소는 그대로 저장되므로 사용자 이름, 비밀번호, 쿼리를 넣을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is a whole number from %3 to %4.</source>
   <translation>%1에 "%2" 값은 쓸 수 없습니다. %3부터 %4까지의 정수여야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is a colour such as #ff8800.</source>
   <translation>%1에 "%2" 값은 쓸 수 없습니다. #ff8800 같은 색이어야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>The value for %1 is not valid UTF-8.</source>
   <translation>%1의 값이 올바른 UTF-8이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <location filename="../core/services/plugin_manager.c" />
   <source>Another plugin with this id is used instead: %1</source>
   <translation>id가 같은 다른 플러그인을 대신 사용합니다: %1</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <source>It is switched off.</source>
   <translation>꺼져 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <location filename="../core/services/plugin_manager.c" />
   <source>The plugin %1 did not load. %2</source>
   <translation>%1 플러그인을 불러오지 못했습니다. %2</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <source>The plugin %1 is missing from %2.</source>
   <translation>%2에 %1 플러그인이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its format.</source>
   <translation>기보에 규칙이 적혀 있지 않습니다. "%1"은(는) 파일 형식으로 추측한 것입니다.</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its komi of %2.</source>
   <translation>기보에 규칙이 적혀 있지 않습니다. "%1"은(는) 덤 %2(으)로 추측한 것입니다.</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its server, %2.</source>
   <translation>기보에 규칙이 적혀 있지 않습니다. "%1"은(는) 서버 %2(으)로 추측한 것입니다.</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its date.</source>
   <translation>기보에 규칙이 적혀 있지 않습니다. "%1"은(는) 날짜로 추측한 것입니다.</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules, so "%1" is a guess.</source>
   <translation>기보에 규칙이 적혀 있지 않아 "%1"은(는) 추측입니다.</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>No rules called "%1" are installed, so "%2" are used.</source>
   <translation>"%1" 규칙이 설치되어 있지 않아 "%2" 규칙을 사용합니다.</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The rules or the scorer of "%1" are not installed. "%2" is a guess at the nearest, and its count may differ.</source>
   <translation>"%1"의 규칙이나 계가법이 설치되어 있지 않습니다. "%2"은(는) 가장 가까운 것으로 추측한 것이라 계가가 다를 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>It resigned, although that is switched off.</source>
   <translation>기권이 꺼져 있는데도 기권했습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>Its estimate holds a figure out of range, at %1.</source>
   <translation>형세 판단에서 %1의 수치가 범위를 벗어났습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>The opponent's memo was dropped: it is too long, or not UTF-8.</source>
   <translation>상대의 메모가 너무 길거나 UTF-8이 아니어서 버렸습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 is missing or empty.</source>
   <translation>%1 항목이 없거나 비어 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1.size is %2; set it to sizeof(%1).</source>
   <translation>%1.size 값이 %2입니다. sizeof(%1) 값으로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 is not valid UTF-8, or is over %2 bytes long.</source>
   <translation>%1 항목이 올바른 UTF-8이 아니거나 %2바이트를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 has over %2 items. Does it end with NULL?</source>
   <translation>%1의 항목이 %2개를 넘습니다. NULL로 끝나는지 확인하세요.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its min_size of %1 and max_size of %2 allow no board.</source>
   <translation>min_size %1, max_size %2에 맞는 바둑판이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its entry function returned nothing.</source>
   <translation>진입 함수가 아무것도 반환하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It needs a newer Tengen: it has plugin revision %1, and this one has %2.</source>
   <translation>더 새로운 Tengen이 필요합니다. 플러그인의 리비전은 %1이고, 이 Tengen의 리비전은 %2입니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It gives plugin revision %1, which does not exist; this Tengen has %2.</source>
   <translation>플러그인 리비전이 %1인데, 그런 리비전은 없습니다. 이 Tengen의 리비전은 %2입니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its id must be made of a-z, 0-9 and hyphens.</source>
   <translation>id에는 a-z, 0-9, 하이픈만 쓸 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its option %1 does not accept its own default.</source>
   <translation>%1 옵션이 자신의 기본값을 허용하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>The kyu of its level %1 is not between %2 and %3.</source>
   <translation>레벨 %1의 kyu 값이 %2에서 %3 사이가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It offers no rules, scorer, format or opponent that this Tengen knows.</source>
   <translation>이 Tengen이 아는 규칙, 계가 방식, 파일 형식, 상대 중 어느 것도 제공하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its interface_table must give NULL for an id it does not know.</source>
   <translation>interface_table은 모르는 id에 NULL을 반환해야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It offers an interface that only an opponent can.</source>
   <translation>상대 플러그인만 제공할 수 있는 인터페이스를 제공합니다.</translation>
  </message>
  <message>
   <location filename="../core/host/worker_evaluate.c" />
   <source>It published an evaluation with a wrong %1.</source>
   <translation>%1 값이 잘못된 평가를 내보냈습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/worker_evaluate.c" />
   <source>It published no evaluation.</source>
   <translation>평가를 내보내지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/host/worker_human_policy.c" />
   <source>Its human policy must add up to 1, and be 0 on each point that is not legal.</source>
   <translation>사람 착수 확률은 합이 1이어야 하고, 둘 수 없는 점에서는 0이어야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/host/worker_tasks.c" />
   <source>It is not an opponent.</source>
   <translation>상대 플러그인이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/host/worker_tasks.c" />
   <source>It cannot do what was asked: %1.</source>
   <translation>요청한 작업을 할 수 없습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/kit/notes.c" />
   <source>No cause was given.</source>
   <translation>원인은 알려지지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/kit/notes.c" />
   <source>%1 more {warning is|warnings are} not shown.</source>
   <translation>나머지 경고 %1건은 표시하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Black</source>
   <translation>흑</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>White</source>
   <translation>백</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>black</source>
   <translation>흑</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>white</source>
   <translation>백</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Line %1, column %2: %3</source>
   <translation>%1행 %2열: %3</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Line %1: %3</source>
   <translation>%1행: %3</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>Took back the pass.</source>
   <translation>패스를 물렀습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>From %1 to %2.</source>
   <translation>%1부터 %2까지.</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>Searching.</source>
   <translation>검색 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>outside the region</source>
   <translation>영역 밖</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>%1's next move in %2 {game|games}</source>
   <translation>%2국에서 %1의 다음 수</translation>
  </message>
  <message>
   <location filename="../core/library/export.c" />
   <source>The library has no game %1.</source>
   <translation>기보함에 %1 대국이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/export.c" />
   <source>These games are too many for one file.</source>
   <translation>한 파일에 담기에는 대국이 너무 많습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/folder_reader.c" />
   <source>There is no folder %1.</source>
   <translation>%1 폴더가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>%1 against %2, %5, %3, %4 {move|moves}.</source>
   <translation>%1 대 %2, %5, %3, %4수.</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>%1 against %2, %3, %4 {move|moves}.</source>
   <translation>%1 대 %2, %3, %4수.</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>No result.</source>
   <translation>결과 없음.</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>Code %1.</source>
   <translation>코드 %1.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>An import is already under way.</source>
   <translation>이미 가져오기가 진행 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The rest are not listed.</source>
   <translation>나머지는 표시하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Looking for files.</source>
   <translation>파일을 찾고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Read %1 of %2 {file|files}.</source>
   <translation>파일 %2개 중 %1개를 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The import was stopped.</source>
   <translation>가져오기를 중지했습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The import has finished.</source>
   <translation>가져오기를 마쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Added %1 {game|games}.</source>
   <translation>대국 %1판을 추가했습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>%1 {was|were} in the library already.</source>
   <translation>%1판은 이미 기보함에 있었습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>%1 could not be read.</source>
   <translation>%1개는 읽지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Passed over %1 other {file|files}.</source>
   <translation>그 밖의 파일 %1개는 건너뛰었습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>Read %1 of %2 {game|games}.</source>
   <translation>%2국 중 %1국을 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>There are too few moves to tell a rank from. Finish a game against the computer, or import games in which a player has your profile's name.</source>
   <translation>기력을 추정하기에는 착수가 너무 적습니다. 컴퓨터와 대국을 끝내거나, 대국자 이름이 프로필 이름과 같은 기보를 가져오세요.</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>By the moves of %1 {game|games}:</source>
   <translation>%1국의 착수로 보면:</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <location filename="../core/library/profiles.c" />
   <location filename="../core/teach/classroom/class.c" />
   <source>Player 1</source>
   <translation>대국자 1</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>The rank could not be told from game %1. %2</source>
   <translation>대국 %1에서 기력을 추정할 수 없었습니다. %2</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>An unknown opponent</source>
   <translation>알 수 없는 상대</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>unknown size</source>
   <translation>크기 모름</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <location filename="../core/library/profiles.c" />
   <source>%1 {win|wins}, %2 {loss|losses}, %3 {draw|draws}</source>
   <translation>%1승 %2패 %3무</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>No results yet. Finish a game against the computer, or import games in which a player has your profile's name.</source>
   <translation>아직 전적이 없습니다. 컴퓨터와 한 판을 끝내거나, 대국자 이름이 프로필 이름과 같은 기보를 가져오세요.</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>Games against the computer</source>
   <translation>컴퓨터와의 대국</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>Other games of %1</source>
   <translation>%1의 그 밖의 대국</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>no rank yet</source>
   <translation>아직 기력 없음</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>A name is one line of text.</source>
   <translation>이름은 한 줄로 써야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>There is a profile called %1.</source>
   <translation>%1 프로필이 이미 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: your own answer, on %2.</source>
   <translation>%1: 직접 입력, %2.</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a win against %4, on %2.</source>
   <translation>%1: %3번째 대국, %4 상대로 승, %2.</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a loss against %4, on %2.</source>
   <translation>%1: %3번째 대국, %4 상대로 패, %2.</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a draw against %4, on %2.</source>
   <translation>%1: %3번째 대국, %4 상대로 무승부, %2.</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>The reviews stopped at game %1. %2</source>
   <translation>%1 대국에서 복기가 멈췄습니다. %2</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>Reviewed %1 of %2 {game|games}; %3 cannot be reviewed.</source>
   <translation>대국 %2개 중 %1개를 복기했습니다. %3개는 복기할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>Reviewed %1 of %2 {game|games}.</source>
   <translation>대국 %2개 중 %1개를 복기했습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found in %1 {game|games}.</source>
   <translation>%1국에서 찾았습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>No game has this position.</source>
   <translation>이 국면이 나오는 대국이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%B won %1%% of the %2 with a winner.</source>
   <translation>승패가 난 %2국 중 %B 승률은 %1%%입니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 {game is|games are} not indexed yet.</source>
   <translation>%1국은 아직 색인되지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found after move %1.</source>
   <translation>%1수 뒤에 나옵니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found at the start.</source>
   <translation>처음에 나옵니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>It is turned or mirrored.</source>
   <translation>회전되거나 뒤집혀 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>The colours are swapped.</source>
   <translation>돌 색이 바뀌어 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 passes: %3 {game|games}</source>
   <translation>%1 패스: %3국</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 %2: %3 {game|games}</source>
   <translation>%1 %2: %3국</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1%% won</source>
   <translation>승률 %1%%</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 after play elsewhere</source>
   <translation>%1국은 손을 뺀 뒤</translation>
  </message>
  <message>
   <location filename="../core/library/tags.c" />
   <source>These tags are too long for one game.</source>
   <translation>한 대국에 붙이기에는 태그가 너무 깁니다.</translation>
  </message>
  <message>
   <location filename="../core/os/library.c" />
   <source>The plugin loader libltdl did not start.</source>
   <translation>플러그인 로더 libltdl을 시작하지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/os/library.c" />
   <source>It cannot be loaded: %1.</source>
   <translation>불러올 수 없습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/draft.c" />
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/draft.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot write %1: %2.</source>
   <translation>%1 파일을 쓸 수 없습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot read %1: %2.</source>
   <translation>%1 파일을 읽을 수 없습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>%1 is larger than the limit of %2 MB.</source>
   <translation>%1 파일이 한도인 %2 MB를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot make the folder %1: %2.</source>
   <translation>%1 폴더를 만들 수 없습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>Cannot start %1: %2.</source>
   <translation>%1 프로그램을 시작할 수 없습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>bad memory access</source>
   <translation>잘못된 메모리 접근</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>aborted</source>
   <translation>실행 중단</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>arithmetic error</source>
   <translation>산술 오류</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>illegal instruction, perhaps built for another processor</source>
   <translation>잘못된 명령어, 다른 프로세서용으로 빌드되었을 수 있음</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <source>killed, perhaps for using too much memory</source>
   <translation>강제 종료됨, 메모리를 너무 많이 썼을 수 있음</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>ended by a signal</source>
   <translation>시그널로 종료됨</translation>
  </message>
  <message>
   <location filename="../core/os/posix/speaker.c" />
   <source>The sound output failed: %1.</source>
   <translation>소리 출력에 실패했습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/voice.c" />
   <source>The program %1 is not installed.</source>
   <translation>%1 프로그램이 설치되어 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/os/posix/voice.c" />
   <source>The program %1 failed. %2</source>
   <translation>%1 프로그램이 실패했습니다. %2</translation>
  </message>
  <message>
   <location filename="../core/os/windows/process.c" />
   <source>a library that it needs is missing</source>
   <translation>필요한 라이브러리가 없음</translation>
  </message>
  <message>
   <location filename="../core/os/windows/speaker.c" />
   <source>Windows has no sound device that works.</source>
   <translation>Windows에 작동하는 소리 장치가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/annotate.c" />
   <source>Better than the game's move.</source>
   <translation>실전보다 나은 수입니다.</translation>
  </message>
  <message>
   <location filename="../core/review/annotate.c" />
   <source>The way to punish the last move.</source>
   <translation>직전 수를 응징하는 수순입니다.</translation>
  </message>
  <message>
   <location filename="../core/review/line.c" />
   <source>There are no moves to review.</source>
   <translation>분석할 수순이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/line.c" />
   <source>A game of more than %1 moves cannot be reviewed.</source>
   <translation>%1수가 넘는 대국은 분석할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/rank_estimate.c" />
   <source>%1 played like an %2, give or take %3.</source>
   <translation>%1: %2 수준으로 두었습니다(오차 %3등급).</translation>
  </message>
  <message>
   <location filename="../core/review/rank_estimate.c" />
   <source>%1 played like a %2, give or take %3.</source>
   <translation>%1: %2 수준으로 두었습니다(오차 %3등급).</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This ran from atari, but the %1 {stone|stones} at %2 cannot get away.</source>
   <translation>단수에서 달아났지만 %2의 %1점은 빠져나갈 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This put %1 {stone|stones} in atari: %3 captures at %4.</source>
   <translation>스스로 %1점을 단수에 몰리게 했습니다. %3 쪽에서 %4에 두어 따냅니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This left %1 {stone|stones} in atari: %3 captures at %4.</source>
   <translation>단수에 몰린 %1점을 내버려 두었습니다. %3 쪽에서 %4에 두어 따냅니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed the capture of %1 {stone|stones} at %2.</source>
   <translation>%2의 %1점을 따낼 기회를 놓쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 play a double atari at %4.</source>
   <translation>%3에게 %4의 양단수를 허용했습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 catch %1 {stone|stones} with an atari at %4.</source>
   <translation>%3에게 %4의 단수를 허용해 %1점이 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed an atari from which %1 {stone|stones} at %2 could not get away.</source>
   <translation>%2의 %1점을 단수로 몰아 잡을 기회를 놓쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed a double atari.</source>
   <translation>양단수를 놓쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed the move that gives the group at %2 two eyes.</source>
   <translation>%2의 돌 무리가 두 눈을 내는 수를 놓쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 make two eyes at %4.</source>
   <translation>%3에게 %4에 두어 두 눈을 낼 기회를 주었습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 cut at %4.</source>
   <translation>%3에게 %4에서 끊을 기회를 주었습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This filled an eye of its own group.</source>
   <translation>자기 돌의 눈을 메웠습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This was played where nothing can change any more.</source>
   <translation>더는 달라질 것이 없는 곳에 두었습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The game was not over yet.</source>
   <translation>대국이 아직 끝나지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This loses %1 %2 stones %3: %4 kills at %5.</source>
   <translation>이 수로 %3의 %2돌 %1개를 잃습니다. %4이(가) %5에 두어 잡습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 to die.</source>
   <translation>이 수로는 %3의 %2돌 %1개가 죽습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 without an eye: %4 kills at %5.</source>
   <translation>이 수로는 %3의 %2돌 %1개에 눈이 없습니다. %4이(가) %5에 두어 잡습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 dead, without an eye.</source>
   <translation>이 수로는 %3의 %2돌 %1개가 눈 없이 죽습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 with one eye: %4 kills at %5.</source>
   <translation>이 수로는 %3의 %2돌 %1개가 한 눈뿐입니다. %4이(가) %5에 두어 잡습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 dead, with one eye.</source>
   <translation>이 수로는 %3의 %2돌 %1개가 한 눈뿐이라 죽습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 weak: %4 attacks at %5.</source>
   <translation>이 수로는 %3의 %2돌 %1개가 약해집니다. %4이(가) %5에서 공격합니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 weak.</source>
   <translation>이 수로는 %3의 %2돌 %1개가 약해집니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This lets %4 cut off %1 %2 stones %3, at %5.</source>
   <translation>이 수로는 %4이(가) %5에 두어 %3의 %2돌 %1개를 끊습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses the chance to kill %1 %2 stones %3: %4 saves them at %5.</source>
   <translation>%3의 %2돌 %1개를 잡을 기회를 놓쳤습니다. %4이(가) %5에 두어 살립니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses the chance to kill %1 %2 stones %3.</source>
   <translation>%3의 %2돌 %1개를 잡을 기회를 놓쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses an attack on %1 %2 stones %3: %4 defends at %5.</source>
   <translation>%3의 %2돌 %1개를 공격할 기회를 놓쳤습니다. %4이(가) %5에 두어 지킵니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses an attack on %1 %2 stones %3.</source>
   <translation>%3의 %2돌 %1개를 공격할 기회를 놓쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This answer was not needed, and gives up sente: the stones are safe without it, and a move %2 is worth about %1 {point|points}.</source>
   <translation>받을 필요가 없었고 선수를 놓쳤습니다. 이 수가 없어도 돌은 안전하고, %2의 한 수는 약 %1집입니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This is a small move, worth about %3 {point|points}, while one %2 is worth about %1.</source>
   <translation>약 %3집짜리 작은 수입니다. %2의 한 수는 약 %1집입니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gains next to nothing, while a move %2 is worth about %1 {point|points}.</source>
   <translation>거의 이득이 없는 수입니다. %2의 한 수는 약 %1집입니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gives up about %1 {point|points} around %6, %2: %4 plays %5.</source>
   <translation>이 수로 %2 %6 부근에서 약 %1집을 잃습니다. %4이(가) %5에 둡니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gives up about %1 {point|points} around %6, %2.</source>
   <translation>이 수로 %2 %6 부근에서 약 %1집을 잃습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The fight was urgent, and this plays elsewhere.</source>
   <translation>급한 싸움에서 손을 뺐습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The sequence is %1.</source>
   <translation>수순은 %1입니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a fine move</source>
   <translation>호착</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>good</source>
   <translation>좋음</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>an inaccuracy</source>
   <translation>완착</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a mistake</source>
   <translation>실수</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a blunder</source>
   <translation>대악수</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Move %1, %2 passes.</source>
   <translation>%1수, %2 패스.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Move %1, %2 %3.</source>
   <translation>%1수, %2 %3.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The move cost about %1 {point|points}, and %2's chance fell from %3%% to %4%%.</source>
   <translation>이 수로 약 %1집을 손해 보았고, %2의 승률이 %3%%에서 %4%%로 떨어졌습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%2's chance fell from %3%% to %4%%.</source>
   <translation>%2의 승률이 %3%%에서 %4%%로 떨어졌습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The move cost about %1 {point|points}.</source>
   <translation>이 수로 약 %1집을 손해 보았습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>In all, the move cost about %1 {point|points}.</source>
   <translation>이 수로 모두 약 %1집을 손해 보았습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>In all, the move cost about %1 {point|points}, and %2's chance fell from %3%% to %4%%.</source>
   <translation>이 수로 모두 약 %1집을 손해 보았고, %2의 승률이 %3%%에서 %4%%로 떨어졌습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <location filename="../core/teach/teacher.c" />
   <source>A pass was better.</source>
   <translation>패스하는 편이 나았습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 saves them.</source>
   <translation>%1에 두면 살릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 kills them.</source>
   <translation>%1에 두면 잡을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Both sides missed this point for %1 {move|moves}.</source>
   <translation>양쪽 모두 %1수 동안 이 자리를 놓쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>A fine move that was hard to find.</source>
   <translation>찾기 어려운 호착입니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>A fine move that was hard to find: the natural %1 is clearly worse.</source>
   <translation>찾기 어려운 호착입니다. 자연스러워 보이는 %1은(는) 분명히 못합니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The game is close after the last move.</source>
   <translation>마지막 수까지 둔 형세는 팽팽합니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 was the favourite from move %2 on.</source>
   <translation>%2수부터 %1 쪽이 우세했습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 was the favourite all along.</source>
   <translation>줄곧 %1 쪽이 우세했습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The estimate was measured on 19x19, and is less sure on other boards.</source>
   <translation>이 추정은 19x19에서 측정한 것이며, 다른 바둑판에서는 덜 정확합니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found %1 big {mistake|mistakes} by %2.</source>
   <translation>%2의 큰 실수를 %1개 찾았습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found %1 big {mistake|mistakes}.</source>
   <translation>큰 실수를 %1개 찾았습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found no clear mistake by %2.</source>
   <translation>%2의 뚜렷한 실수는 찾지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Opening: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>포석: %2수에서 %1집 손해, 한 수당 %3집.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Middle game: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>중반: %2수에서 %1집 손해, 한 수당 %3집.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Endgame: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>끝내기: %2수에서 %1집 손해, 한 수당 %3집.</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1: %2 fine, %3 good, %4 {inaccuracy|inaccuracies}, %5 {mistake|mistakes}, %6 {blunder|blunders}.</source>
   <translation>%1: 호착 %2, 좋은 수 %3, 완착 %4, 실수 %5, 대악수 %6.</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>Testing %1.</source>
   <translation>%1을(를) 시험하는 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>%1 works: it started and gave a move.</source>
   <translation>%1이(가) 작동합니다. 시작되어 수를 두었습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>The test failed. %1</source>
   <translation>시험에 실패했습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Tengen did not finish starting last time, so the plugin %1 has been switched off.</source>
   <translation>지난번에 Tengen이 시작을 마치지 못해 %1 플러그인을 껐습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Its path must be one line of UTF-8.</source>
   <translation>경로는 UTF-8로 된 한 줄이어야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>It is in the list already.</source>
   <translation>이미 목록에 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>There is no such file.</source>
   <translation>그런 파일이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 was not added. %2</source>
   <translation>%1 플러그인을 추가하지 못했습니다. %2</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Added %1. Choose it in a new game, or with Change opponent.</source>
   <translation>%1 플러그인을 추가했습니다. ‘새 대국’이나 ‘상대 바꾸기’에서 선택하세요.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Added %1.</source>
   <translation>%1 플러그인을 추가했습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Tengen needs this plugin.</source>
   <translation>Tengen에 꼭 필요한 플러그인입니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>There is no plugin at %1.</source>
   <translation>%1에 플러그인이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Removed %1. Its file is still there.</source>
   <translation>%1 플러그인을 제거했습니다. 파일은 그대로 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 is switched on.</source>
   <translation>%1 플러그인을 켰습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 is switched off.</source>
   <translation>%1 플러그인을 껐습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Follow the system</source>
   <translation>시스템 설정 따르기</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Wood</source>
   <translation>나무</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Dark</source>
   <translation>어둡게</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>High contrast</source>
   <translation>고대비</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Orange and purple</source>
   <translation>주황색과 보라색</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>My own colours</source>
   <translation>사용자 지정 색</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Letters (D4)</source>
   <translation>문자 (D4)</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Numbers (4-4)</source>
   <translation>숫자 (4-4)</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full</source>
   <translation>자세히</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Brief</source>
   <translation>간단히</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>For touch on large boards</source>
   <translation>큰 바둑판에서 터치할 때</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Always</source>
   <translation>항상</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Never</source>
   <translation>사용 안 함</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Off</source>
   <translation>끔</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Atari and captures</source>
   <translation>단수와 따내기</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full, with warnings</source>
   <translation>전체(경고 포함)</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>When stepping</source>
   <translation>수순을 볼 때</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Short</source>
   <translation>짧게</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Long</source>
   <translation>길게</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Stars and a chime</source>
   <translation>별과 종소리</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Stars only</source>
   <translation>별만</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Theme</source>
   <translation>테마</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Coordinates</source>
   <translation>좌표</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Numbers give the column from the left, then the row from the top.</source>
   <translation>숫자 좌표는 왼쪽부터 센 열, 위쪽부터 센 행 순서입니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Speech</source>
   <translation>음성 안내</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name shapes</source>
   <translation>행마 이름</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>As in: knight's move from D4.</source>
   <translation>예: D4에서 날일자.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Two-step moves</source>
   <translation>두 번 눌러 착수</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>The first press shows the stone, and a second plays it.</source>
   <translation>처음 누르면 돌을 미리 보여 주고, 한 번 더 누르면 착수합니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Hints</source>
   <translation>힌트</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full hints add ladders, life, eyes, cuts and neutral points.</source>
   <translation>전체 힌트는 축, 산 돌, 눈, 절단점, 공배도 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Spell the columns</source>
   <translation>열을 낱말로 읽기</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Bravo 4 and delta 4, since B4 and D4 sound alike.</source>
   <translation>B4와 D4는 비슷하게 들리므로 bravo 4, delta 4로 읽습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Pause after a letter</source>
   <translation>글자 입력 후 대기</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>A letter's question waits, in case a digit makes it a move.</source>
   <translation>숫자가 이어져 착수가 될 수 있으므로 글자의 질문은 잠시 기다립니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Speak without a screen reader</source>
   <translation>화면 낭독기 없이 읽어 주기</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Whole rows in braille</source>
   <translation>점자로 한 줄 전체 표시</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Autoplay</source>
   <translation>자동 재생</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Seconds for each move.</source>
   <translation>한 수마다 기다리는 초입니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Sounds</source>
   <translation>소리</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Rewards for solving</source>
   <translation>정답 보상</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Move numbers</source>
   <translation>수순 번호</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Column and row pickers</source>
   <translation>열과 행 선택 상자</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Shade ownership during analysis</source>
   <translation>분석 중 영역을 음영으로 표시</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Suggest dead stones</source>
   <translation>사석 자동 표시</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Scoring opens with the dead groups marked.</source>
   <translation>계가를 시작할 때 사석이 표시되어 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>The computer may resign</source>
   <translation>컴퓨터의 기권 허용</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>A rematch swaps colours</source>
   <translation>재대국마다 돌 바꾸기</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Review after a game</source>
   <translation>대국 후 복기</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Board colour</source>
   <translation>바둑판 색</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>First player's colour</source>
   <translation>먼저 두는 쪽의 돌 색</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Second player's colour</source>
   <translation>나중에 두는 쪽의 돌 색</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name of the first colour</source>
   <translation>먼저 두는 쪽의 색 이름</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name of the second colour</source>
   <translation>나중에 두는 쪽의 색 이름</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>Orange</source>
   <translation>주황색</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>Purple</source>
   <translation>보라색</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>orange</source>
   <translation>주황색</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>purple</source>
   <translation>보라색</translation>
  </message>
  <message>
   <location filename="../core/services/storage.c" />
   <source>Games are not being saved. %1 You can play on, and save to a file.</source>
   <translation>대국이 저장되지 않고 있습니다. %1 계속 두면서 파일로 저장할 수는 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/services/storage.c" />
   <source>Games are being saved again.</source>
   <translation>대국이 다시 저장되고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/catalogue.c" />
   <source>Game %1 is open in another Tengen window, so nothing was deleted.</source>
   <translation>%1 대국이 다른 Tengen 창에 열려 있어 아무것도 삭제하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/catalogue.c" />
   <source>That game is not in the library.</source>
   <translation>그 대국은 기보함에 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is damaged, and has been left as it is. To begin a new one, move it away and start Tengen again.</source>
   <translation>기보함 %1 파일이 손상되어 그대로 두었습니다. 새로 만들려면 이 파일을 다른 곳으로 옮기고 Tengen을 다시 시작하세요.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is from a newer version of Tengen, and has been left as it is. Update Tengen to use it.</source>
   <translation>기보함 %1 파일은 더 새로운 버전의 Tengen에서 만든 것이어서 그대로 두었습니다. 사용하려면 Tengen을 업데이트하세요.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>%1 is another program's database, and has been left as it is.</source>
   <translation>%1 파일은 다른 프로그램의 데이터베이스여서 그대로 두었습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The disk that holds the library %1 is full.</source>
   <translation>기보함 %1 파일이 있는 디스크가 가득 찼습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 was moved or deleted while Tengen was running.</source>
   <translation>Tengen 실행 중에 기보함 %1 파일이 옮겨졌거나 삭제되었습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is read-only.</source>
   <translation>기보함 %1 파일은 읽기 전용입니다.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>Another program is keeping the library %1 locked.</source>
   <translation>다른 프로그램이 기보함 %1 파일을 잠그고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>Cannot use the library %1: %2.</source>
   <translation>기보함 %1 파일을 사용할 수 없습니다: %2.</translation>
  </message>
  <message>
   <location filename="../core/store/profiles.c" />
   <source>The profiles were changed in another window.</source>
   <translation>다른 창에서 프로필이 바뀌었습니다.</translation>
  </message>
  <message>
   <location filename="../core/store/profiles.c" />
   <source>Switch to another profile before removing this one.</source>
   <translation>이 프로필을 제거하려면 먼저 다른 프로필로 전환하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The advice is hidden.</source>
   <translation>조언을 숨겼습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Try passing.</source>
   <translation>패스해 보세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Try %1.</source>
   <translation>%1에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>No simple tactic explains it: it did best when the computer looked ahead.</source>
   <translation>간단한 수법으로는 설명하기 어렵지만, 컴퓨터의 수읽기에서 결과가 가장 좋았습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>That is only a rule of thumb, as no opponent could look ahead.</source>
   <translation>수읽기를 할 수 있는 상대가 없어 경험칙으로만 고른 수입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The computer found nothing more to gain.</source>
   <translation>컴퓨터가 보기에는 더 얻을 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>%1 {point is|points are} not settled, around %2.</source>
   <translation>%2 부근의 %1곳이 아직 정리되지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The two sides meet at %2.</source>
   <translation>양쪽이 %2에서 맞닿아 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Only neutral points are left.</source>
   <translation>공배만 남았습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The borders look closed.</source>
   <translation>경계는 모두 막힌 것 같습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Not yet.</source>
   <translation>아직 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Nearly: the borders look closed, but %1 neutral {point is|points are} left, such as %2. A stone there is worth a point. Then pass.</source>
   <translation>거의 끝났습니다. 경계는 막힌 것 같지만 %2 등 공배가 %1곳 남았습니다. 공배에 놓은 돌도 한 집으로 셉니다. 메운 뒤에 패스하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>It looks over: the borders are closed. Pass, and after two passes in a row the game is counted.</source>
   <translation>경계가 모두 막혀 끝난 것 같습니다. 패스하세요. 양쪽이 연달아 패스하면 계가합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>A border is still open.</source>
   <translation>아직 열린 경계가 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Pass again if you mean it.</source>
   <translation>그래도 패스하려면 한 번 더 패스하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The computer could not look ahead, so this advice is rough. %1</source>
   <translation>컴퓨터가 수읽기를 하지 못해 대략적인 조언입니다. %1</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Not yet. This game ends with the first capture.</source>
   <translation>아직 아닙니다. 이 대국은 어느 쪽이든 먼저 돌을 따내면 끝납니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Play it again if you mean it.</source>
   <translation>그래도 두려면 같은 자리에 한 번 더 두세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>It has more than %1 {position|positions}.</source>
   <translation>국면이 %1개보다 많습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>An assignment holds %1 problems and lessons at most.</source>
   <translation>과제 하나에는 문제와 레슨을 %1개까지 담을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>It repeats an earlier one.</source>
   <translation>앞의 항목과 같습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>Its item %1 cannot be used. %2</source>
   <translation>%1번 항목을 쓸 수 없습니다. %2</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>Item %1 of the assignment: %2</source>
   <translation>과제의 %1번 항목: %2</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>Problem %1</source>
   <translation>문제 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class.c" />
   <source>%1's hand-in no longer fits the assignment, and is left out.</source>
   <translation>%1 학생의 제출 파일은 과제와 맞지 않아 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is empty. Ask for the file again.</source>
   <translation>파일이 비어 있습니다. 다시 받으세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged, or was saved again in another encoding than UTF-8.</source>
   <translation>손상되었거나 UTF-8이 아닌 인코딩으로 다시 저장되었습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is not an assignment.</source>
   <translation>과제 파일이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is not a pupil's hand-in.</source>
   <translation>학생의 제출 파일이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>A newer Tengen made it. Update Tengen to open it.</source>
   <translation>더 새로운 Tengen에서 만든 파일입니다. 열려면 Tengen을 업데이트하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged or cut short. Ask for the file again.</source>
   <translation>손상되었거나 중간에 잘렸습니다. 파일을 다시 받으세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>The file would be larger than the limit of %1 MB.</source>
   <translation>파일이 한도인 %1 MB보다 커집니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged: "%1" is missing, wrong or beyond its limit.</source>
   <translation>손상되었습니다: "%1" 값이 없거나 잘못되었거나 한도를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 solved at once</source>
   <translation>한 번에 풂 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 solved after tries</source>
   <translation>여러 번 만에 풂 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 not solved</source>
   <translation>못 풂 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 not tried</source>
   <translation>시도 안 함 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 of %2 {lesson|lessons} done</source>
   <translation>레슨 %2개 중 %1개 완료</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>no results yet</source>
   <translation>아직 결과 없음</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not tried</source>
   <translation>시도 안 함</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not solved</source>
   <translation>못 풂</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not solved, saw the answer</source>
   <translation>못 풂, 정답을 봄</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>solved after tries</source>
   <translation>여러 번 만에 풂</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>solved at once</source>
   <translation>한 번에 풂</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>done</source>
   <translation>완료</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 of %2 steps done</source>
   <translation>%2단계 중 %1단계 완료</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {minute|minutes}</source>
   <translation>%1분</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {second|seconds}</source>
   <translation>%1초</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 wrong {try|tries}</source>
   <translation>오답 %1번</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Then %1, by %2 of %3.</source>
   <translation>다음은 %1, %3명 중 %2명.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Most missed: %1, by %2 of %3.</source>
   <translation>가장 많이 틀린 문제: %1, %3명 중 %2명.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Nobody has handed in yet. Add the pupils' files, or drop them here.</source>
   <translation>아직 제출한 학생이 없습니다. 학생들의 파일을 추가하거나 여기에 끌어다 놓으세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>So far: %2.</source>
   <translation>지금까지: %2.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {pupil|pupils}: %2.</source>
   <translation>학생 %1명: %2.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>You have handed it in, and may do so again.</source>
   <translation>이미 제출했으며, 다시 제출할 수도 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Pupil</source>
   <translation>학생</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Solved at once</source>
   <translation>한 번에 풂</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>After tries</source>
   <translation>여러 번 만에 풂</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Not solved</source>
   <translation>못 풂</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Not tried</source>
   <translation>시도 안 함</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Seconds</source>
   <translation>초</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Seconds: %1</source>
   <translation>초: %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Wrong tries: %1</source>
   <translation>오답 횟수: %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Wrong moves: %1</source>
   <translation>틀린 수: %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>Problem %1 marks no answer, so pupils are graded by a guess.</source>
   <translation>문제 %1에는 정답 표시가 없어, 추측한 답으로 채점합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>Problem %1 has no answer, and is left out.</source>
   <translation>문제 %1에는 정답이 없어 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>A title is one line of 1 to %1 characters.</source>
   <translation>제목은 1자에서 %1자까지 한 줄로 씁니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>A note has %1 characters at most.</source>
   <translation>전할 말은 %1자까지 쓸 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/hand_in.c" />
   <source>%1's results for problems that the assignment lacks are left out: %2.</source>
   <translation>%1 학생의 결과 중 과제에 없는 문제의 것은 제외했습니다: %2개.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 is among your assignments.</source>
   <translation>%1 과제가 내 과제에 들어왔습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>It is %1's work on %2, an assignment that is not here. Open that assignment's file first.</source>
   <translation>%1 학생이 푼 %2 과제인데, 그 과제가 여기에 없습니다. 먼저 그 과제 파일을 여세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>A class has %1 pupils at most.</source>
   <translation>한 학급은 %1명까지입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 and %2 handed in from one profile, and count as one.</source>
   <translation>%1 학생과 %2 학생은 같은 프로필에서 제출해 한 명으로 셉니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>There are now two rows for %1. If they are one pupil, remove either.</source>
   <translation>%1 학생의 행이 두 개가 되었습니다. 같은 학생이면 하나를 빼세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>Handed in: %1.</source>
   <translation>제출한 학생: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 {pupil|pupils} had handed in before. The latest work counts, once.</source>
   <translation>%1명은 전에 제출했습니다. 가장 최근 것만 한 번 셉니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>Wrong moves:</source>
   <translation>틀린 수:</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>No wrong moves.</source>
   <translation>틀린 수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>And %1 more.</source>
   <translation>그 밖에 %1개.</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>Tried by %1.</source>
   <translation>이 수를 둔 학생: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/course.c" />
   <location filename="../core/teach/listing.c" />
   <source>%1 to %2 kyu</source>
   <translation>%1급에서 %2급</translation>
  </message>
  <message>
   <location filename="../core/teach/course.c" />
   <source>%1 of %2 done</source>
   <translation>%2개 중 %1개 완료</translation>
  </message>
  <message>
   <location filename="../core/teach/curriculum.c" />
   <source>The program's own folder cannot be found.</source>
   <translation>프로그램이 있는 폴더를 찾을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/curriculum.c" />
   <source>%1 is not a folder.</source>
   <translation>%1 경로는 폴더가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>The solver is checking. Escape stops it.</source>
   <translation>풀이기가 검사하고 있습니다. Esc 키로 멈춥니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>the solver's lines</source>
   <translation>풀이기의 수순</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>There is nothing to add.</source>
   <translation>추가할 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>Added %1 right {line|lines} and %2 {refutation|refutations}.</source>
   <translation>정답 수순 %1개와 반박 수순 %2개를 추가했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>If the problem is about other stones, mark them with triangles.</source>
   <translation>다른 돌에 관한 문제라면, 그 돌에 세모 표시를 하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>Nothing is filled in while a line that is marked right fails.</source>
   <translation>정답으로 표시된 수순이 실패하는 동안에는 아무것도 채우지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>The check is stopped.</source>
   <translation>검사를 멈췄습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>That is for a set of problems that is being edited.</source>
   <translation>문제집을 편집할 때 쓰는 기능입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>marked right</source>
   <translation>정답으로 표시됨</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>marked wrong</source>
   <translation>오답으로 표시됨</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>stands for any other try</source>
   <translation>그 밖의 모든 수를 뜻함</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Problem set</source>
   <translation>문제집</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a line that is not marked. %2 is next.</source>
   <translation>표시 없는 수순의 %1수째. 다음은 %2 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a right line. %2 is next.</source>
   <translation>정답 수순의 %1수째. 다음은 %2 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a wrong line. %2 is next.</source>
   <translation>오답 수순의 %1수째. 다음은 %2 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Problem %1 of %2. %3 to play.</source>
   <translation>문제 %2개 중 %1번. %3 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>A problem has no main line and no result. Its lines are marked right or wrong.</source>
   <translation>문제에는 본 수순도 결과도 없습니다. 수순마다 정답이나 오답으로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <location filename="../core/teach/editor/line_marks.c" />
   <source>any other move</source>
   <translation>그 밖의 수</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The stone on %1 has no liberty.</source>
   <translation>%1의 돌에 활로가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The last move of %1 is not legal.</source>
   <translation>수순 %1의 마지막 수는 둘 수 없는 수입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Set up the stones, and choose who plays.</source>
   <translation>돌을 놓고, 둘 차례를 고르세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Play the answer and mark it right, or let the solver fill it in.</source>
   <translation>정답을 두고 정답으로 표시하거나, 풀이기가 채우게 하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No line is marked right, so a pupil's answer would be a guess.</source>
   <translation>정답으로 표시된 수순이 없어, 학생은 추측한 답으로 채점받게 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The answer is %1. Lines that are not marked count as wrong.</source>
   <translation>정답은 %1입니다. 표시 없는 수순은 오답으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 dies.</source>
   <translation>%1이(가) 죽습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 lives.</source>
   <translation>%1이(가) 삽니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is captured.</source>
   <translation>%1이(가) 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 escapes.</source>
   <translation>%1이(가) 달아납니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is cut.</source>
   <translation>%1이(가) 끊깁니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 connects.</source>
   <translation>%1이(가) 연결됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 loses the race.</source>
   <translation>%1이(가) 수상전에서 집니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 wins the race.</source>
   <translation>%1이(가) 수상전에서 이깁니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>It is a ko.</source>
   <translation>패가 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>It is a seki.</source>
   <translation>빅이 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%2 also dies after %1.</source>
   <translation>%1에 두어도 %2이(가) 죽습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%2 also lives after %1.</source>
   <translation>%1에 두어도 %2이(가) 삽니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 works too.</source>
   <translation>%1도 성립합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is marked right, but %2 answers at %3.</source>
   <translation>%1은(는) 정답으로 표시되어 있지만, %2이(가) %3에 응수합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is marked right, but fails.</source>
   <translation>%1은(는) 정답으로 표시되어 있지만 실패합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 works.</source>
   <translation>%1이(가) 성립합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The solver cannot settle this fight. It may be too large or too open.</source>
   <translation>풀이기가 이 싸움의 결론을 내지 못했습니다. 너무 크거나 너무 열려 있을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The solver found no fight that hangs on this move. Mark the stones at stake with triangles, and check again.</source>
   <translation>풀이기가 이 한 수에 달린 싸움을 찾지 못했습니다. 문제가 되는 돌에 세모 표시를 하고 다시 검사하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No move achieves that.</source>
   <translation>어느 수로도 이룰 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No move is needed: a pass does as well.</source>
   <translation>둘 필요가 없습니다. 손을 빼도 결과가 같습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Some moves were too hard for the solver to judge.</source>
   <translation>몇몇 수는 너무 어려워 풀이기가 판정하지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The right lines work, and no other move does.</source>
   <translation>정답 수순은 성립하고, 다른 수는 성립하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>That is your answer too.</source>
   <translation>표시한 정답과 같습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>That is not your answer.</source>
   <translation>표시한 정답과 다릅니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The fight is too large or too open to check every line, or to fill any in.</source>
   <translation>싸움이 너무 크거나 열려 있어, 모든 수순을 검사하거나 채울 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>No longer marked: %1.</source>
   <translation>표시를 지웠습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Marked right: %1.</source>
   <translation>정답으로 표시했습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Marked wrong: %1.</source>
   <translation>오답으로 표시했습니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>The words of a comment or a name still mark %1. Edit them to change that.</source>
   <translation>설명이나 이름에 쓰인 말이 여전히 %1의 정답 여부를 정합니다. 바꾸려면 그 말을 고치세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Play a line first, or go to a move of one.</source>
   <translation>먼저 수순을 두거나, 수순 속의 한 수로 가세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>the mark of the line</source>
   <translation>수순의 표시</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the set's title</source>
   <translation>문제집 제목</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the title</source>
   <translation>제목</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the grade</source>
   <translation>난이도</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the theme</source>
   <translation>주제</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>%1 to play, answer %2</source>
   <translation>%1 차례, 정답 %2</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>%1 to play, no answer marked</source>
   <translation>%1 차례, 정답 표시 없음</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is the first one.</source>
   <translation>여기가 처음입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>This is the last one.</source>
   <translation>마지막입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A set holds %1 problems at most.</source>
   <translation>문제집에는 문제를 %1개까지 넣을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the new problem</source>
   <translation>새 문제</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>Added %1 {problem|problems}.</source>
   <translation>문제 %1개를 추가했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>Now problem %1 of %2.</source>
   <translation>이제 문제 %2개 중 %1번입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A set keeps one problem at least.</source>
   <translation>문제집에는 문제가 적어도 하나 있어야 합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>The problem is deleted. Undo brings it back.</source>
   <translation>문제를 삭제했습니다. 실행 취소로 되살릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Two players, %B and %W, take turns to place a stone where the lines cross. %B starts. A stone never moves. The aim is to hold more of the board than the other player.</source>
   <translation>%B, %W 두 사람이 선이 만나는 자리에 번갈아 돌을 놓습니다. %B부터 둡니다. 놓은 돌은 움직이지 않습니다. 상대보다 바둑판을 더 많이 차지하는 것이 목표입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Stones of one colour that touch along a line are a group. The empty points next to a group are its liberties. Diagonals do not count. When the other player fills the last liberty, the group is captured and leaves the board.</source>
   <translation>선을 따라 맞닿은 같은 색 돌은 한 무리입니다. 돌 무리 바로 옆의 빈자리를 활로라고 합니다. 대각선은 치지 않습니다. 상대가 마지막 활로를 메우면 그 무리는 잡히고, 잡힌 돌은 바둑판에서 들어냅니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>You may not play a stone that leaves its own group with no liberty, unless it captures: captured stones come off first. And you may not bring back an earlier position, so a single stone that has just captured one cannot be taken back at once. That is ko.</source>
   <translation>내 돌의 활로가 모두 없어지는 자리에는 둘 수 없습니다. 다만 그 수로 상대 돌을 따낼 때는 따낸 돌을 먼저 들어내므로 둘 수 있습니다. 또 이전과 똑같은 모양을 다시 만들 수 없으므로, 방금 한 점을 따낸 한 점을 곧바로 되따낼 수 없습니다. 이것이 패입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>You may pass instead of playing. Two passes in a row end the game. Stones that could not avoid capture are then marked dead and come off. If you disagree about them, resume play and find out.</source>
   <translation>돌을 놓는 대신 패스할 수 있습니다. 양쪽이 연달아 패스하면 대국이 끝납니다. 그러면 잡힐 수밖에 없는 돌을 사석으로 표시하고 들어냅니다. 서로 의견이 다르면 대국을 재개해 확인합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Each player counts their stones on the board and the empty points that only they surround. %W adds the komi. The higher total wins. A player may also resign at any time.</source>
   <translation>각자 바둑판 위의 자기 돌과, 자기 돌로만 둘러싼 빈자리를 셉니다. %W에게는 덤을 더합니다. 합계가 많은 쪽이 이깁니다. 대국 중 언제든 기권할 수도 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>These are the usual rules here. New game offers others, which differ in small ways: some count surrounded points and prisoners instead of stones, and that nearly always names the same winner. In Capture Go the first capture wins.</source>
   <translation>여기까지가 이 앱의 기본 규칙입니다. ‘새 대국’에서는 조금씩 다른 규칙도 고를 수 있습니다. 바둑판 위의 돌 대신 집과 따낸 돌을 세는 규칙도 있는데, 승자는 거의 언제나 같습니다. 따내기 바둑에서는 먼저 따내는 쪽이 이깁니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>%B plays first, and that is worth several points. To make the game fair, %W is given some points at the count. These are the komi.</source>
   <translation>%B부터 두는데, 먼저 두는 것은 몇 집의 가치가 있습니다. 그래서 공평하도록 계가할 때 %W에게 몇 집을 더해 줍니다. 이것이 덤입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>The usual komi here is 7.5. The half point means that no game is drawn. A 9 by 9 board has 81 points, so %B needs 45 of them to win: 45 against 36 and 7.5.</source>
   <translation>이 앱의 기본 덤은 7.5집입니다. 반집이 있어 비기는 일이 없습니다. 9줄 바둑판에는 81개의 자리가 있으므로 %B 쪽이 이기려면 45개를 차지해야 합니다. 그러면 45 대 36 더하기 7.5가 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A handicap makes a game between unequal players fair. The weaker one takes %B and starts with two or more stones on the board, and the komi is usually only 0.5.</source>
   <translation>접바둑은 실력이 다른 두 사람이 공평하게 두는 방법입니다. 약한 쪽이 %B돌을 잡고 두 점 이상을 미리 놓고 시작하며, 덤은 보통 0.5집만 줍니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Strength is given in ranks. A beginner is about 30 kyu, and the number falls with skill to 1 kyu. After that come 1 dan, 2 dan and so on. On the large board, one rank is about one handicap stone.</source>
   <translation>기력은 급과 단으로 나타냅니다. 입문자는 30급쯤이고, 실력이 늘수록 숫자가 줄어 1급에 이릅니다. 그다음은 1단, 2단 순으로 올라갑니다. 큰 바둑판에서 한 등급 차이는 접바둑 한 점쯤입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Start on 9 by 9. A game has about 50 moves and takes 10 to 20 minutes, so you soon see what your moves led to. Play many, and expect to lose the first ones.</source>
   <translation>9줄 바둑판으로 시작하세요. 한 판이 50수쯤이고 10분에서 20분이면 끝나서, 내가 둔 수의 결과를 금방 알 수 있습니다. 많이 두어 보세요. 처음 몇 판은 지는 것이 당연합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>13 by 13 has room for several fights at once. A game has about 120 moves and takes 20 to 45 minutes. Try it once you can tell living groups from dead ones.</source>
   <translation>13줄 바둑판은 여러 곳에서 동시에 싸움이 벌어질 만큼 넓습니다. 한 판이 120수쯤이고 20분에서 45분이 걸립니다. 산 돌과 죽은 돌을 가릴 수 있게 되면 도전해 보세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>19 by 19 is the full board. A game has about 250 moves and takes one or two hours. The rules are the same on every board.</source>
   <translation>19줄 바둑판이 정식 바둑판입니다. 한 판이 250수쯤이고 한두 시간이 걸립니다. 규칙은 어느 바둑판에서나 같습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>There is no clock unless you ask for one, and your game is saved after every move, so you can stop at any time.</source>
   <translation>따로 정하지 않으면 시간 제한이 없고, 한 수마다 대국이 저장되므로 언제든 멈춰도 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Hints are switched in the Learn menu. A line under the panel then describes the group at the cursor, and a screen reader hears each hint in the point's name.</source>
   <translation>힌트는 ‘배우기’ 메뉴에서 켜고 끕니다. 켜면 패널 아래에 커서가 있는 돌 무리의 설명이 한 줄 나오고, 화면 낭독기는 자리 이름과 함께 힌트를 읽어 줍니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A ring around a stone: it is in atari. A diamond: you capture by playing there.</source>
   <translation>돌을 두른 고리: 단수에 몰린 돌입니다. 마름모: 그곳에 두면 돌을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Full hints add more. Steps on a stone: a ladder catches it, along the small squares. Two dots on a stone: it can never be captured. An oval: a real eye, or with a stroke through it, a false one. Two slashes: a cutting point. An equals sign: a neutral point.</source>
   <translation>전체 힌트는 더 많은 것을 보여 줍니다. 돌 위의 계단: 작은 네모를 따라 축으로 잡히는 돌입니다. 돌 위의 점 두 개: 절대 잡히지 않는 돌입니다. 타원: 진짜 눈이며, 줄이 그어져 있으면 옥집입니다. 빗금 두 개: 절단점입니다. 등호: 공배입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Full hints also stop you once before you put your own stones in atari, fill your own eye, or pass with a border open. Make the same move again if you mean it.</source>
   <translation>전체 힌트는 스스로 단수에 몰리거나, 자기 눈을 메우거나, 경계가 열린 채 패스하려 할 때 한 번 말려 줍니다. 그래도 두려면 같은 수를 한 번 더 두세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A star marks a suggested move. Question marks show what is still open when you ask whether the game is over. Both come from the computer looking ahead for a moment, so they can be wrong.</source>
   <translation>별은 추천하는 수입니다. 물음표는 대국이 끝났는지 물었을 때 아직 정리되지 않은 곳을 나타냅니다. 둘 다 컴퓨터가 잠깐 수를 읽어 본 결과이므로 틀릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Alive: said of a group that cannot be captured, usually because it can make two eyes.</source>
   <translation>산 돌: 잡히지 않는 돌 무리. 보통 두 눈을 낼 수 있어서 삽니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Approach: a move near the other player's lone corner stone.</source>
   <translation>걸침: 귀에 홀로 있는 상대의 돌에 다가가는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Atari: having only one liberty left, so that the next move could capture.</source>
   <translation>단수: 활로가 하나만 남아 다음 수에 잡힐 수 있는 상태.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Attachment: a stone played against one of the other player's, with no friend beside it.</source>
   <translation>붙임: 곁에 내 돌 없이 상대의 돌에 맞대어 두는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Bamboo joint: two pairs of stones with a gap between them, which can connect in two ways.</source>
   <translation>쌍립: 두 점씩 한 칸을 사이에 두고 나란히 서서 잇는 길이 둘인 모양.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Base: room for two eyes along the edge.</source>
   <translation>근거: 가장자리를 따라 두 눈을 낼 수 있는 자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Byo-yomi: short periods for each move, after a player's main time has run out.</source>
   <translation>초읽기: 제한 시간을 다 쓴 뒤 한 수마다 주어지는 짧은 시간.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Cap: a move two lines above the other player's stone, in its way to the centre.</source>
   <translation>모자: 상대 돌의 두 줄 위에서 중앙으로 가는 길을 막는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Capturing race: a fight between groups that surround each other, and cannot make two eyes.</source>
   <translation>수상전: 두 눈을 낼 수 없는 돌 무리끼리 서로 둘러싸고 벌이는 싸움.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Connect and die: stones in atari that would still be in atari after connecting.</source>
   <translation>촉촉수: 단수에 몰린 돌이 이어도 여전히 단수인 모양.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Cut: a move that keeps the other player's stones from joining.</source>
   <translation>끊기: 상대의 돌이 이어지지 못하게 하는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dame: a neutral point, which neither side can surround.</source>
   <translation>공배: 어느 쪽도 둘러쌀 수 없는 빈자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dan and kyu: ranks. Kyu ranks count down from about 30 to 1, and dan ranks then count up.</source>
   <translation>단과 급: 기력의 등급. 급은 30급쯤에서 1급까지 숫자가 줄어들고, 그다음 단부터는 숫자가 커집니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dead: said of stones that could not avoid capture. They come off at the end of the game.</source>
   <translation>사석: 잡힐 수밖에 없는 죽은 돌. 대국이 끝나면 들어냅니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Descent: a step straight toward the edge from a stone of your own.</source>
   <translation>내려서기: 내 돌에서 가장자리 쪽으로 곧게 한 걸음 가는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Double atari: one move that puts two groups in atari.</source>
   <translation>양단수: 두 돌 무리를 한꺼번에 단수로 모는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Empty triangle: three stones in an L, with the fourth point of their square empty.</source>
   <translation>빈삼각: 석 점이 기역 자로 놓이고 네모의 나머지 한 자리가 빈 모양.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Enclosure: two stones that hold a corner.</source>
   <translation>굳힘: 두 점으로 귀를 지키는 모양.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Endgame: the last part of a game, in which the borders are closed.</source>
   <translation>끝내기: 경계를 마무리하는 바둑의 마지막 단계.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Extension: a move along the side, a few points from your own stones.</source>
   <translation>벌림: 내 돌에서 몇 칸 떨어져 변을 따라 두는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Eye: an empty point, or a few, that one group surrounds.</source>
   <translation>눈: 한 돌 무리가 둘러싼 하나 또는 몇 개의 빈자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Eye space: the empty points inside a group, from which it has to make its eyes.</source>
   <translation>궁도: 돌 무리가 눈을 내야 하는, 그 안의 빈자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>False eye: a point that looks like an eye, but whose stones can be put in atari separately.</source>
   <translation>옥집: 눈처럼 보이지만 둘러싼 돌이 따로 단수에 몰릴 수 있는 자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Framework: an area that is sketched out, but is not yet territory.</source>
   <translation>모양: 윤곽은 잡혔지만 아직 집은 아닌 진영.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Group: stones of one colour that are joined along the lines.</source>
   <translation>돌 무리: 선을 따라 이어진 같은 색 돌들.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Handicap: stones that the weaker player starts with.</source>
   <translation>접바둑: 약한 쪽이 돌을 미리 놓고 시작하는 바둑.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Hane: a move that bends around a touching stone of the other player's.</source>
   <translation>젖힘: 맞닿은 상대의 돌을 감싸며 꺾는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Invasion: a move deep inside the other player's framework, which has to live or run.</source>
   <translation>침입: 상대의 모양 깊숙이 들어가 살거나 달아나야 하는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Joseki: a well-known sequence in a corner, fair to both sides.</source>
   <translation>정석: 귀에서 양쪽이 대등한 결과를 얻는, 널리 알려진 수순.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Knight's move: a move two points along and one across from a stone of your own.</source>
   <translation>날일자: 내 돌에서 두 칸 가고 한 칸 옆에 두는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ko: a single stone that could be captured back and forth. It may not be retaken at once.</source>
   <translation>패: 한 점을 서로 번갈아 따낼 수 있는 모양. 곧바로 되따낼 수는 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ko threat: a move elsewhere that needs an answer, after which the ko may be retaken.</source>
   <translation>팻감: 상대가 받아야 하는 다른 곳의 수. 이를 쓴 뒤에는 패를 되따낼 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Komi: points that %W gets for playing second.</source>
   <translation>덤: 나중에 두는 대가로 %W에게 주는 집.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ladder: a chase in a zigzag, with an atari at every step.</source>
   <translation>축: 매번 단수를 치며 지그재그로 몰아가는 수법.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ladder breaker: a stone in the path of a ladder, which makes it fail.</source>
   <translation>축머리: 축의 길목에 있어 축을 깨는 돌.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Liberty: an empty point next to a group, along a line.</source>
   <translation>활로: 돌 무리에 선을 따라 맞닿은 빈자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Monkey jump: a long slide from the second line along the edge, into the other player's area.</source>
   <translation>비마: 2선에서 1선을 따라 상대의 집으로 길게 미끄러져 들어가는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Net: a move that traps stones without putting them in atari.</source>
   <translation>장문: 단수를 치지 않고 돌을 가두는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>One-point jump: a move that skips one point in a straight line from a stone of your own.</source>
   <translation>한 칸 뜀: 내 돌에서 곧게 한 자리를 건너뛰는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Peep: a move that threatens to cut.</source>
   <translation>들여다보기: 끊겠다고 위협하는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Pincer: an attack on an approaching stone from its other side.</source>
   <translation>협공: 걸쳐 온 돌을 반대편에서 공격하는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Placement: a stone put straight onto a vital point inside the other player's group.</source>
   <translation>치중: 상대 돌 무리 안의 급소에 바로 놓는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Prisoner: a captured stone.</source>
   <translation>따낸 돌: 잡아서 바둑판에서 들어낸 돌.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Reduction: a move at the rim of a framework, which keeps it small and can get away.</source>
   <translation>삭감: 모양의 언저리에서 그것을 줄이면서 달아날 수 있는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Seki: groups that both live without two eyes, because whoever attacks is captured first.</source>
   <translation>빅: 먼저 공격하는 쪽이 잡히기 때문에 양쪽 모두 두 눈 없이 사는 모양.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Self-atari: a move that leaves your own stones with one liberty.</source>
   <translation>자충: 내 돌의 활로를 하나만 남기는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Sente and gote: a move in sente must be answered. A move in gote gives up the lead.</source>
   <translation>선수와 후수: 선수는 상대가 받아야 하는 수이고, 후수는 주도권을 넘겨주는 수입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Shoulder hit: a move diagonally above the other player's stone.</source>
   <translation>어깨 짚기: 상대 돌의 대각선 위에 두는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Snapback: giving up one stone, in order to capture the stones that took it.</source>
   <translation>환격: 한 점을 내주고, 그것을 따낸 돌을 되잡는 수법.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Star point: one of the dots on the board. They only help you find your way.</source>
   <translation>화점: 바둑판에 찍힌 점. 위치를 알아보기 쉽게 하는 표시일 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Suicide: a move that would leave its own group with no liberty, and captures nothing.</source>
   <translation>자살수: 아무것도 따내지 못하면서 자기 돌의 활로를 모두 없애는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Superko: the rule that no earlier position of the whole board may come back.</source>
   <translation>동형 반복 금지: 바둑판 전체가 이전과 똑같은 모양이 되어서는 안 된다는 규칙.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tengen: the point at the centre of the board.</source>
   <translation>천원(Tengen): 바둑판 한가운데의 자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Territory: empty points that only one player's living stones surround.</source>
   <translation>집: 한쪽의 산 돌로만 둘러싸인 빈자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tesuji: a clever local move, such as a net or a snapback.</source>
   <translation>맥: 장문이나 환격 같은 부분전의 묘한 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Thickness: a strong wall that faces outward, and is in no danger.</source>
   <translation>두터움: 바깥을 향하고 위험이 없는 튼튼한 벽.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Three-three and three-four points: corner points, named by their lines from the two edges.</source>
   <translation>삼삼과 소목: 두 가장자리에서 각각 3선과 3선, 3선과 4선에 있는 귀의 자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Throw-in: a stone given up to take away a liberty, or to make an eye false.</source>
   <translation>먹여치기: 활로를 줄이거나 옥집을 만들려고 돌을 버리는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tiger's mouth: an empty point with three stones of one colour beside it.</source>
   <translation>호구: 같은 색 돌 세 점이 에워싼 빈자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Vital point: the point that decides whether a group gets two eyes.</source>
   <translation>급소: 돌 무리가 두 눈을 낼 수 있는지를 가르는 자리.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Wedge: a move between two of the other player's stones.</source>
   <translation>끼움: 상대의 두 돌 사이에 두는 수.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Go comes from China, where it is called weiqi. It was already well known there some 2,500 years ago, and it came to be counted among the four arts of a scholar, with music, calligraphy and painting.</source>
   <translation>바둑은 중국에서 생겨났으며, 중국에서는 웨이치라고 부릅니다. 약 2,500년 전에 이미 널리 알려져 있었고, 음악, 서예, 그림과 함께 선비가 갖출 네 가지 기예로 꼽히게 되었습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>It reached Korea, as baduk, and Japan, as igo, by about the seventh century. From the early 1600s the government of Japan paid four schools of players, whose rivalry raised the level of play for two and a half centuries.</source>
   <translation>7세기 무렵까지는 한국과 일본에 전해져 각각 바둑, 이고라고 불립니다. 일본에서는 1600년대 초부터 막부가 네 바둑 가문에 녹봉을 주었고, 이들의 경쟁으로 250년 동안 바둑의 수준이 높아졌습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Europe and America took it up from the late 1800s, under its Japanese name and with its Japanese terms. In 2016 a program, AlphaGo, beat Lee Sedol, one of the best players in the world, and players have been learning from programs since.</source>
   <translation>유럽과 미국에는 1800년대 말부터 일본식 이름과 용어로 퍼졌습니다. 2016년에는 알파고라는 프로그램이 세계 정상급 기사인 이세돌을 이겼고, 그 뒤로 기사들은 프로그램에게서 배우고 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>The rules</source>
   <translation>규칙</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Komi, handicaps and ranks</source>
   <translation>덤, 접바둑, 기력</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Which board, and how long it takes</source>
   <translation>바둑판 크기와 걸리는 시간</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Glossary</source>
   <translation>용어 풀이</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A short history</source>
   <translation>간추린 역사</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>What the hints mean</source>
   <translation>힌트의 뜻</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>suggested</source>
   <translation>추천 수</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Suggested: %1.</source>
   <translation>추천 수: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is the suggested move.</source>
   <translation>추천하는 수입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>in atari</source>
   <translation>단수에 몰림</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>In atari: %1.</source>
   <translation>단수에 몰린 돌: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>captures</source>
   <translation>따내는 자리</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>You can capture on %1.</source>
   <translation>%1에 두면 따낼 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A stone here captures.</source>
   <translation>여기에 두면 돌을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>caught by a ladder</source>
   <translation>축에 걸림</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Caught by a ladder: %1.</source>
   <translation>축에 걸린 돌: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>ladder path</source>
   <translation>축의 경로</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder runs through it.</source>
   <translation>축이 지나가는 자리입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Alive for good: %1.</source>
   <translation>완전히 산 돌: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>eye</source>
   <translation>눈</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Eyes: %1.</source>
   <translation>눈: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is a real eye.</source>
   <translation>진짜 눈입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>false eye</source>
   <translation>옥집</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>False eyes: %1.</source>
   <translation>옥집: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is a false eye: the stones around it are not joined.</source>
   <translation>옥집입니다. 둘러싼 돌이 이어져 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>cutting point</source>
   <translation>절단점</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Cutting points: %1.</source>
   <translation>절단점: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is a cutting point.</source>
   <translation>절단점입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>neutral</source>
   <translation>공배</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Neutral points: %1.</source>
   <translation>공배: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is neutral: neither side can surround it.</source>
   <translation>공배입니다. 어느 쪽도 둘러쌀 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>still open</source>
   <translation>아직 열린 곳</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is not settled yet.</source>
   <translation>아직 정리되지 않은 곳입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>%1 {liberty|liberties}</source>
   <translation>활로 %1개</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>No ladder catches it.</source>
   <translation>축으로는 잡히지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It has no way to run.</source>
   <translation>달아날 길이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder catches it: %1, and on to %2.</source>
   <translation>축으로 잡힙니다: %1, 이어서 %2까지.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder catches it: %1.</source>
   <translation>축으로 잡힙니다: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is alive: it can never be captured.</source>
   <translation>산 돌입니다. 절대 잡히지 않습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A problem has no hints.</source>
   <translation>문제를 풀 때는 힌트가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Hints are off.</source>
   <translation>힌트가 꺼져 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>There are no hints on the board.</source>
   <translation>바둑판에 힌트가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Atari: %1 %2 {stone|stones} at %3.</source>
   <translation>단수: %3의 %2 %1점.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>That is not part of this lesson. Play on makes it a game of your own.</source>
   <translation>이 레슨에서는 할 수 없습니다. ‘이어 두기’를 선택하면 내 대국이 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>There is no such lesson. %1</source>
   <translation>그런 레슨이 없습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>No lesson is open.</source>
   <translation>열려 있는 레슨이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>That was the last one.</source>
   <translation>여기가 마지막입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is now a real game. You are %1.</source>
   <translation>이제부터 실전 대국입니다. 내 돌은 %1입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is now a real game, for two people.</source>
   <translation>이제부터 두 사람이 두는 실전 대국입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Not right. Press Enter to try again.</source>
   <translation>정답이 아닙니다. Enter를 눌러 다시 해 보세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Press Enter to try again.</source>
   <translation>Enter를 눌러 다시 해 보세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is the answer. Solve it without help to mark it done.</source>
   <translation>이것이 정답입니다. 도움 없이 풀어야 완료로 표시됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Solved.</source>
   <translation>정답입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is the answer. This problem will come back.</source>
   <translation>이것이 정답입니다. 이 문제는 다시 나옵니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>You have finished this lesson.</source>
   <translation>이 레슨을 마쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Press Enter to go on.</source>
   <translation>Enter를 눌러 넘어가세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>Your wrong try is taken back.</source>
   <translation>틀린 수를 물렀습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is allowed, but is not what this step asks for.</source>
   <translation>둘 수는 있지만 이 단계에서 찾는 수는 아닙니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The problem's author gave no answer to that move, and had another in mind.</source>
   <translation>출제자는 다른 수를 의도했고, 그 수에 대한 응수는 적어 두지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>There is nothing more to play here. Choose Next, or Play on.</source>
   <translation>여기에는 더 둘 것이 없습니다. ‘다음’이나 ‘이어 두기’를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Your move is being checked.</source>
   <translation>둔 수를 확인하는 중입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>There is something to play here, so do not pass yet.</source>
   <translation>둘 곳이 남아 있으니 아직 패스하지 마세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>No engine could judge that move.</source>
   <translation>그 수를 판단할 수 있는 엔진이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Good, go on.</source>
   <translation>좋습니다. 계속하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The %1 group at %2 cannot live. Press it to mark it dead.</source>
   <translation>%2의 %1돌 무리는 살 수 없습니다. 눌러서 사석으로 표시하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The %1 group at %2 is alive. Press it to take the mark off.</source>
   <translation>%2의 %1돌 무리는 살아 있습니다. 눌러서 표시를 해제하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Then accept the count.</source>
   <translation>그런 다음 계가를 확정하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Accept the count.</source>
   <translation>계가를 확정하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Many moves will do here. Choose an open point.</source>
   <translation>여기서는 답이 여러 가지입니다. 빈자리 하나를 고르세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>problem %1</source>
   <translation>문제 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 to play. The file records no answer.</source>
   <translation>%1 차례입니다. 파일에 정답이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>%1 to play.</source>
   <translation>%1 차례입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Find a good move. Any that loses little is right.</source>
   <translation>좋은 수를 찾으세요. 손해가 작은 수는 모두 정답입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>The file marks no answer, so Tengen has guessed it.</source>
   <translation>파일에 정답 표시가 없어서 Tengen이 추측했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Marked: %1.</source>
   <translation>표시된 곳: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>%1 has just played %2.</source>
   <translation>%1 쪽에서 방금 %2에 두었습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>The board is now %1 by %2.</source>
   <translation>이제 판은 %1×%2입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Read, then go on.</source>
   <translation>읽고 나서 넘어가세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Done.</source>
   <translation>완료했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Try again.</source>
   <translation>다시 해 보세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Any grade</source>
   <translation>모든 난이도</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Near my level</source>
   <translation>내 수준에 가까운 것</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>%1 kyu and harder</source>
   <translation>%1급 이상</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>No problem fits these choices.</source>
   <translation>조건에 맞는 문제가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Choose a folder of SGF problems, or put them in %1 for every profile.</source>
   <translation>SGF 문제가 든 폴더를 선택하세요. 모든 프로필에서 쓰려면 문제를 %1에 넣으세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Choose a folder of SGF problems.</source>
   <translation>SGF 문제가 든 폴더를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Nothing is assigned to you.</source>
   <translation>받은 과제가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>The clearest mistakes of your games appear here once they are reviewed.</source>
   <translation>내 대국을 복기하면 가장 분명한 실수가 여기에 나옵니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>%1 of %2 done.</source>
   <translation>%2개 중 %1개 완료.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/margin.c" />
   <source>That is a good move too.</source>
   <translation>그것도 좋은 수입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/margin.c" />
   <source>That loses about %1 {point|points}.</source>
   <translation>그 수는 약 %1집 손해입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>In the game: %1</source>
   <translation>실전: %1</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>That is the move of the game.</source>
   <translation>실전에서 둔 수입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>There is nothing left to practise today.</source>
   <translation>오늘은 더 연습할 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>Today's practice is done. Here is some more.</source>
   <translation>오늘의 연습은 끝났습니다. 조금 더 해 봅시다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>The review lists no mistake that makes an exercise.</source>
   <translation>복기에 연습 문제로 만들 만한 실수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>You get a problem rating after %1 more {problem|problems}.</source>
   <translation>%1문제를 더 풀면 문제 급수가 나옵니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Your problem rating is %1.</source>
   <translation>문제 급수: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>A week ago it was %1.</source>
   <translation>일주일 전: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Today's practice is done.</source>
   <translation>오늘의 연습을 마쳤습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Today's practice: %1 of %2 done.</source>
   <translation>오늘의 연습: %2문제 중 %1문제 완료.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <location filename="../core/teach/practice/round.c" />
   <source>You have practised %1 days in a row.</source>
   <translation>%1일 연속으로 연습했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>No kind of mistake stands out in your reviewed games.</source>
   <translation>복기한 대국에서 두드러지는 실수 유형이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Play and review a game to learn which kind of mistake costs you most.</source>
   <translation>대국을 두고 복기하면 어떤 실수가 가장 손해인지 알 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Your costliest kind of mistake is %1: it lost %2 {point|points} in %3 {move|moves} of %4 reviewed {game|games}.</source>
   <translation>가장 손해가 큰 실수는 ‘%1’입니다. 복기한 %4판에서 %3수로 %2집을 잃었습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>%1 of %2 solved</source>
   <translation>%2문제 중 %1문제 해결</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>%1 of %2 at the first try</source>
   <translation>%2문제 중 %1문제는 한 번에</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>assigned</source>
   <translation>과제</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>seen before</source>
   <translation>복습</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>from your game</source>
   <translation>내 대국에서</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>once more</source>
   <translation>한 번 더</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>Practice %1 of %2</source>
   <translation>연습 %2문제 중 %1번째</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>Today's practice is done, with %1 of %2 right at the first try.</source>
   <translation>오늘의 연습을 마쳤습니다. %2문제 중 %1문제를 한 번에 맞혔습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Capturing stones</source>
   <translation>돌 잡기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Escaping</source>
   <translation>탈출</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Ladders</source>
   <translation>축</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Nets</source>
   <translation>장문</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Snapbacks</source>
   <translation>환격</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Throw-ins</source>
   <translation>먹여치기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Connecting</source>
   <translation>연결하기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Cutting</source>
   <translation>끊기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/21-races.sgf" />
   <source>Capturing races</source>
   <translation>수상전</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Eye shapes</source>
   <translation>궁도</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Living</source>
   <translation>살리기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/19-killing.sgf" />
   <source>Killing</source>
   <translation>잡으러 가기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/cards/03-ko.sgf" />
   <location filename="../lessons/course/4-ko.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Ko</source>
   <translation>패</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/cards/09-seki.sgf" />
   <location filename="../lessons/course/22-seki.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Seki</source>
   <translation>빅</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Endgame</source>
   <translation>끝내기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>running in a ladder</source>
   <translation>축에서 달아나기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting stones be caught</source>
   <translation>돌을 잡히게 두기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing a capture</source>
   <translation>잡을 기회 놓치기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting stones be cut apart</source>
   <translation>돌이 끊기게 두기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting a group die</source>
   <translation>돌 무리를 죽게 두기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing a kill</source>
   <translation>죽일 기회 놓치기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>filling your own eye</source>
   <translation>자기 눈 메우기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>misjudging the end of the game</source>
   <translation>종국을 잘못 판단하기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>leaving a group weak</source>
   <translation>약한 돌 내버려 두기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing an attack</source>
   <translation>공격 기회 놓치기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>answering when there is no need</source>
   <translation>필요 없는 응수</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>playing small moves</source>
   <translation>작은 곳 두기</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>giving up territory</source>
   <translation>집 내주기</translation>
  </message>
  <message>
   <location filename="../core/teach/present/annotations.c" />
   <source>There is no room for more. Erase the marks first.</source>
   <translation>더 넣을 수 없습니다. 먼저 표시를 지우세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/annotations.c" />
   <source>Your marks are erased.</source>
   <translation>표시를 지웠습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Press again to show the answer.</source>
   <translation>한 번 더 누르면 정답을 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Wrong.</source>
   <translation>오답입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Answers and variations are shown.</source>
   <translation>정답과 변화도를 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Right: %1.</source>
   <translation>정답: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Wrong: %1.</source>
   <translation>오답: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Next moves: %1.</source>
   <translation>다음 수: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Answers and variations are hidden.</source>
   <translation>정답과 변화도를 숨깁니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Komi %1.</source>
   <translation>덤 %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Figure %1: moves %2 to %3</source>
   <translation>제%1보: %2수부터 %3수</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Figure %1: move %2</source>
   <translation>제%1보: %2수</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>That would take more than %1 figures.</source>
   <translation>%1보를 넘게 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 {figure|figures}.</source>
   <translation>%1보.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 {page|pages}.</source>
   <translation>%1쪽.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/pages.c" />
   <source>Name</source>
   <translation>이름</translation>
  </message>
  <message>
   <location filename="../core/teach/print/pages.c" />
   <source>Page %1 of %2</source>
   <translation>%2쪽 중 %1쪽</translation>
  </message>
  <message>
   <location filename="../core/teach/print/printout.c" />
   <source>That would take more than %1 pages.</source>
   <translation>%1쪽을 넘게 됩니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Also right: %1.</source>
   <translation>다른 정답: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1. %2 anywhere</source>
   <translation>%1. %2 아무 곳</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The file records no answer.</source>
   <translation>파일에 정답이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The file marks no answer, so this is a guess.</source>
   <translation>파일에 정답 표시가 없어 추측한 답입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The board is %1 by %2.</source>
   <translation>바둑판은 가로 %1줄, 세로 %2줄입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Answers: %1</source>
   <translation>정답: %1</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Answers</source>
   <translation>정답</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Name:</source>
   <translation>이름:</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {page|pages} of answers.</source>
   <translation>정답 %1쪽.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {page|pages} of problems.</source>
   <translation>문제 %1쪽.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Choose problems from 1 to %1, the earlier one first.</source>
   <translation>1번부터 %1번 사이의 문제를 앞의 것부터 고르세요.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>At most %1 problems are printed at a time.</source>
   <translation>한 번에 %1문제까지 인쇄할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>A page holds from 1 to %1 problems.</source>
   <translation>한 쪽에는 1문제에서 %1문제까지 들어갑니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {problem|problems}.</source>
   <translation>%1문제.</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1, problem %2: %3</source>
   <translation>%1, 문제 %2: %3</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1 holds too much, so only a part is listed.</source>
   <translation>%1에 든 내용이 너무 많아 일부만 표시합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1 no longer holds this problem.</source>
   <translation>%1에 이 문제가 더는 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solver does not know Capture Go.</source>
   <translation>따내기 바둑은 풀 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>There is nothing to solve without stones of both colours.</source>
   <translation>흑돌과 백돌이 모두 있어야 풀 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>Solving. Escape cancels.</source>
   <translation>푸는 중입니다. Esc 키로 취소합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solver has no line here.</source>
   <translation>여기에는 풀이 수순이 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>Solving is cancelled.</source>
   <translation>풀이를 취소했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solution is hidden.</source>
   <translation>풀이를 숨겼습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to live with the group at %2.</source>
   <translation>%1 차례, %2의 돌 살리기.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to kill the group at %2.</source>
   <translation>%1 차례, %2의 돌 잡기.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to save %2.</source>
   <translation>%1 차례, %2 구하기.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to capture %2.</source>
   <translation>%1 차례, %2 따내기.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to connect the stones at %2.</source>
   <translation>%1 차례, %2의 돌 연결하기.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to cut the stones at %2.</source>
   <translation>%1 차례, %2의 돌 끊기.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to win the capturing race at %2.</source>
   <translation>%1 차례, %2의 수상전 이기기.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>it becomes a ko</source>
   <translation>패가 됩니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>it becomes a seki</source>
   <translation>빅이 됩니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 gets away</source>
   <translation>%1이 달아납니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 is caught</source>
   <translation>%1이 잡힙니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 connects</source>
   <translation>%1이 연결됩니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 is cut</source>
   <translation>%1이 끊깁니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 wins the race</source>
   <translation>%1이 수상전을 이깁니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 loses the race</source>
   <translation>%1이 수상전을 집니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 lives</source>
   <translation>%1이 삽니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 dies</source>
   <translation>%1이 죽습니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>If %2 plays elsewhere</source>
   <translation>%2이 손을 빼면</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Worse is %1</source>
   <translation>더 나쁜 수는 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>As good is %1</source>
   <translation>똑같이 좋은 수는 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Nothing works</source>
   <translation>되는 수가 없습니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Nothing works, not even %1</source>
   <translation>되는 수가 없고, %1도 안 됩니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>No move is needed</source>
   <translation>더 둘 필요가 없습니다</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Best is %1</source>
   <translation>최선은 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>proved</source>
   <translation>증명됨</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>only likely</source>
   <translation>추정일 뿐</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The proof tries every move on %1 {point|points} from %2 to %3, and takes the stones around them to be safe.</source>
   <translation>이 증명은 %2부터 %3까지 %1곳의 모든 수를 검토하며, 그 둘레의 돌은 안전하다고 봅니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The solver found no answer.</source>
   <translation>답을 찾지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>No proof was found: the fight is too large or too open.</source>
   <translation>증명하지 못했습니다. 싸움이 너무 크거나 너무 트여 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The proof tries every answer close to the stones, until they are captured.</source>
   <translation>이 증명은 돌이 잡힐 때까지 그 가까이의 모든 응수를 검토합니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solving.c" />
   <source>The solver had to do without the engine. %1</source>
   <translation>엔진 없이 풀었습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solving.c" />
   <source>The solver could not be started.</source>
   <translation>풀이를 시작할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Play would go on: %1.</source>
   <translation>이후 진행: %1.</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: that pass loses about %2 {point|points}.</source>
   <translation>잠깐, 그 패스는 약 %2집 손해입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: %1 loses about %2 {point|points}.</source>
   <translation>잠깐, %1은(는) 약 %2집 손해입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: that move may lose the game.</source>
   <translation>잠깐, 그 수는 패착이 될 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Ctrl+Z takes it back, Ctrl+J shows what follows, and Escape plays on.</source>
   <translation>Ctrl+Z는 무르기, Ctrl+J는 이후 진행 보기, Escape는 계속 두기입니다.</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Your move could not be checked. %1</source>
   <translation>착수를 검사할 수 없었습니다. %1</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>No teaching game has stopped at a mistake.</source>
   <translation>실수에서 멈춘 지도 대국이 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file names no character set, and was read as %1.</source>
   <translation>파일에 문자 집합이 지정되어 있지 않아 %1 문자 집합으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file names the character set “%1”, but was read as %2.</source>
   <translation>파일에는 “%1” 문자 집합이 지정되어 있지만 %2 문자 집합으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file holds zero bytes, which were left out.</source>
   <translation>파일에 있는 널 바이트를 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>Some characters are damaged, and are shown as “�”.</source>
   <translation>일부 문자가 손상되어 “�” 기호로 표시합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>The board size “%1” is not one from 1 to %2.</source>
   <translation>바둑판 크기 “%1” 값이 1부터 %2까지의 범위에 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>A handicap of “%1” has no fixed points on this board, and was left out.</source>
   <translation>접바둑 “%1” 값은 이 바둑판에 정해진 자리가 없어 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>“%1” was not understood, and was left out.</source>
   <translation>“%1” 부분은 해석할 수 없어 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>The file holds only %1 of its %2 {move|moves}, so it may have been cut short.</source>
   <translation>파일에 전체 %2수 중 %1수만 있습니다. 파일이 잘렸을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/reading.c" />
   <source>Any further faults of that kind are not listed.</source>
   <translation>같은 종류의 오류는 더 표시하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/unicode.c" />
   <source>The text is damaged here, or was not saved as UTF-8.</source>
   <translation>이 부분의 텍스트가 손상되었거나 UTF-8로 저장되지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/common-opponent/game.c" />
   <source>This opponent plays on boards of 2 to 25 lines.</source>
   <translation>이 상대는 2줄부터 25줄까지의 바둑판에서 둡니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>The game's terms, “%1”, give points that were not added to the komi.</source>
   <translation>대국 조건 “%1”에 따라 주는 집은 덤에 더하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The file ends before its moves start.</source>
   <translation>수순이 시작되기 전에 파일이 끝납니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>The game has no end mark, so it may have been cut short.</source>
   <translation>기보에 끝 표시가 없습니다. 파일이 잘렸을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>Tygem game record</source>
   <translation>타이젬 기보</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>Reads the GIB files of the Tygem server.</source>
   <translation>타이젬 서버의 GIB 파일을 읽습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>The result %1 was taken from the last comment.</source>
   <translation>결과 %1은(는) 마지막 해설에서 가져왔습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>The header does not give the board size and the handicap.</source>
   <translation>헤더에 바둑판 크기와 접바둑 정보가 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>WBaduk game record</source>
   <translation>WBaduk 기보</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>Reads the NGF files of the WBaduk and Cyberoro servers.</source>
   <translation>WBaduk과 사이버오로 서버의 NGF 파일을 읽습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <source>The project ends too soon: a part is missing.</source>
   <translation>프로젝트가 도중에 끝나 일부가 빠져 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <location filename="../plugins/format-project/read.c" />
   <source>This is not valid JSON.</source>
   <translation>올바른 JSON이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <source>A text holds a character code that is not allowed.</source>
   <translation>텍스트에 허용되지 않는 문자 코드가 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/plugin.c" />
   <source>Tengen project</source>
   <translation>Tengen 프로젝트</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/plugin.c" />
   <source>Holds a game with all of its state, so that it can go on elsewhere.</source>
   <translation>대국을 모든 상태와 함께 담아, 다른 곳에서 이어 둘 수 있게 합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>In node %1, “%2” is not a name with a text or a list of texts.</source>
   <translation>노드 %1의 “%2” 항목은 텍스트나 텍스트 목록을 값으로 가진 이름이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The state of node %1 is not an object whose names start with a small letter.</source>
   <translation>노드 %1의 상태는 이름이 소문자로 시작하는 항목들로 된 객체가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The parent of node %1 is not the number of one earlier node.</source>
   <translation>노드 %1의 부모가 앞선 노드 하나의 번호가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>Node %1 is not a JSON object.</source>
   <translation>%1번 노드는 JSON 객체가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>In node %1, “%2” is not known.</source>
   <translation>노드 %1에 알 수 없는 “%2” 항목이 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project has no list of nodes.</source>
   <translation>프로젝트에 노드 목록이 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>This is JSON, but not a Tengen project.</source>
   <translation>JSON이지만 Tengen 프로젝트는 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project's version is not a whole number from 1 up.</source>
   <translation>프로젝트의 버전이 1 이상의 정수가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>It was saved by a newer Tengen: its format is version %1, and this Tengen reads up to version %2.</source>
   <translation>더 새로운 Tengen에서 저장한 파일입니다. 형식 버전이 %1인데, 이 Tengen은 버전 %2까지 읽을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project gives “%1” twice.</source>
   <translation>프로젝트에 “%1” 항목이 두 번 나옵니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>“%1” is not known, and was left out.</source>
   <translation>“%1” 항목은 알 수 없어 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>This is not a Tengen project.</source>
   <translation>Tengen 프로젝트가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>There is more text after the end of the project.</source>
   <translation>프로젝트가 끝난 뒤에 텍스트가 더 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project does not give its version.</source>
   <translation>프로젝트에 버전이 적혀 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>Fox writes a komi of “%1” for an even game. %2 {point|points} is a guess.</source>
   <translation>Fox는 호선 대국의 덤을 “%1”(으)로 적습니다. %2집은 추측입니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The komi “%1” was read as %2 {point|points}.</source>
   <translation>덤 “%1” 값을 %2집으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The value of KO was taken as a komi of %1 {point|points}.</source>
   <translation>KO의 값을 덤 %1집으로 해석했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The result “%1” is in stones of two points each, and was read as %2.</source>
   <translation>결과 “%1”은(는) 두 집에 해당하는 자 단위여서 %2(으)로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/plugin.c" />
   <source>SGF game record</source>
   <translation>SGF 기보</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/plugin.c" />
   <source>The Smart Game Format, which nearly every Go program reads.</source>
   <translation>거의 모든 바둑 프로그램이 읽을 수 있는 Smart Game Format입니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>The point “%1” was read as “%2”.</source>
   <translation>“%1” 좌표를 “%2” 좌표로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>The handicap stones are not given, and were put on the usual points.</source>
   <translation>접바둑 돌의 위치가 없어 일반적인 자리에 놓았습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>“%1” was read as a list of points.</source>
   <translation>“%1” 값을 좌표 목록으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “]” is missing here.</source>
   <translation>여기에 “]” 기호가 빠져 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The file ends inside this value.</source>
   <translation>이 값의 중간에서 파일이 끝납니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>This “]” was taken as part of the text.</source>
   <translation>이 “]” 기호는 텍스트의 일부로 해석했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The property “%1” was read as %2.</source>
   <translation>“%1” 속성을 %2 속성으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “;” is missing here.</source>
   <translation>여기에 “;” 기호가 빠져 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>“%1” is not SGF, and was left out.</source>
   <translation>“%1” 부분은 SGF가 아니어서 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “(” is missing here.</source>
   <translation>여기에 “(” 기호가 빠져 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The game's last “)” is missing, so the file may have been cut short.</source>
   <translation>기보의 마지막 “)” 기호가 없습니다. 파일이 잘렸을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>Text outside the game was left out: “%1”</source>
   <translation>기보 바깥의 텍스트를 제외했습니다: “%1”</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>It holds no game of Go, but a record of another board game.</source>
   <translation>바둑이 아닌 다른 보드게임의 기록이 들어 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/size.c" />
   <source>The board size “%1” was read as %2.</source>
   <translation>바둑판 크기 “%1” 값을 %2 크기로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/write.c" />
   <source>Properties with names that SGF does not allow, such as “%1”, were left out.</source>
   <translation>“%1” 등 SGF에서 허용하지 않는 이름의 속성을 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/write.c" />
   <source>Values that SGF does not allow, such as “%1” for %2, were kept under private names, such as XX%2.</source>
   <translation>%2의 “%1”처럼 SGF가 허용하지 않는 값은 XX%2 같은 전용 이름으로 보관했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>A diagram of a variation was left out.</source>
   <translation>변화도 그림 하나를 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The variations of a review were left out.</source>
   <translation>복기의 변화도를 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The moves are encrypted, and cannot be read.</source>
   <translation>수순이 암호화되어 있어 읽을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>Pandanet game record</source>
   <translation>판다넷 기보</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>Reads the UGF and UGI files of Pandanet and Japanese newspapers.</source>
   <translation>판다넷과 일본 신문사의 UGF, UGI 파일을 읽습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/analysis.c" />
   <source>%1 gave no analysis.</source>
   <translation>%1에서 분석 결과를 받지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/analysis.c" />
   <source>%1 has neither kata-analyze nor lz-analyze.</source>
   <translation>%1에는 kata-analyze 명령도 lz-analyze 명령도 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>The command has a quote that is not closed.</source>
   <translation>명령에 닫히지 않은 따옴표가 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>No program called "%1" is installed.</source>
   <translation>"%1" 프로그램이 설치되어 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>There is no file at %1.</source>
   <translation>%1에 파일이 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>The name %1 does not tell which engine it is. Choose KataGo as the engine if it is that, or else give its whole command.</source>
   <translation>%1(이)라는 이름으로는 어떤 엔진인지 알 수 없습니다. KataGo라면 엔진으로 KataGo를 고르고, 아니면 전체 명령을 입력하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>None of GNU Go, Pachi and KataGo is installed. Install one, or set the command of another engine.</source>
   <translation>GNU Go, Pachi, KataGo 중 설치된 것이 없습니다. 하나를 설치하거나 다른 엔진의 명령을 지정하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 does not answer GTP commands. Check its arguments. It said: %3</source>
   <translation>%1 엔진이 GTP 명령에 응답하지 않습니다. 인수를 확인하세요. 엔진의 출력: %3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 does not answer GTP commands. Check its arguments.</source>
   <translation>%1 엔진이 GTP 명령에 응답하지 않습니다. 인수를 확인하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 was stopped before it had started. It said: %3</source>
   <translation>%1이(가) 시작되기 전에 중지되었습니다. 남긴 말: %3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 was stopped before it had started.</source>
   <translation>%1이(가) 시작되기 전에 중지되었습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 did not answer in time.</source>
   <translation>%1 엔진이 제시간에 응답하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 sent far more than a response can hold.</source>
   <translation>%1 엔진이 한 응답에 담을 수 있는 양보다 훨씬 많이 보냈습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 crashed (signal %2). It said: %3</source>
   <translation>%1 엔진이 비정상 종료되었습니다(시그널 %2). 엔진의 출력: %3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 crashed (signal %2).</source>
   <translation>%1 엔진이 비정상 종료되었습니다(시그널 %2).</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 ended with status %2. It said: %3</source>
   <translation>%1 엔진이 종료되었습니다(종료 코드 %2). 엔진의 출력: %3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 ended with status %2.</source>
   <translation>%1 엔진이 종료되었습니다(종료 코드 %2).</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 refused "%2": %3.</source>
   <translation>%1 엔진이 "%2" 명령을 거부했습니다: %3.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 would resign, but that is switched off, so it passes.</source>
   <translation>%1 엔진이 기권하려 했지만 기권이 꺼져 있어 패스합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 answered %2, which these rules do not allow.</source>
   <translation>%1 엔진이 이 규칙에서 둘 수 없는 수를 답했습니다: %2.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 answered "%2", which is no move on this board.</source>
   <translation>%1 엔진이 이 바둑판에 없는 수를 답했습니다: "%2".</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 first answered %2, which these rules do not allow.</source>
   <translation>%1 엔진이 처음에는 이 규칙에서 둘 수 없는 수를 답했습니다: %2.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine was started again.</source>
   <translation>엔진을 다시 시작했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The first that is installed</source>
   <translation>설치된 것 중 첫 번째</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Engine</source>
   <translation>엔진</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Program</source>
   <translation>프로그램</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine's program file. Empty to look for an installed one.</source>
   <translation>엔진의 프로그램 파일입니다. 비워 두면 설치된 것을 찾습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Model</source>
   <translation>모델</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>KataGo's network file. Empty for the one that came with it.</source>
   <translation>KataGo의 신경망 파일입니다. 비워 두면 함께 제공된 것을 씁니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Configuration</source>
   <translation>구성 파일</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>KataGo's configuration file. Empty for built-in settings.</source>
   <translation>KataGo의 구성 파일입니다. 비워 두면 내장 설정을 씁니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Or a command</source>
   <translation>또는 명령</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Any GTP program and its arguments, in place of all the above. Put quotes around a path with spaces.</source>
   <translation>위의 모든 항목 대신 쓸 GTP 프로그램과 인수입니다. 공백이 있는 경로는 따옴표로 감싸세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Seconds a move</source>
   <translation>한 수당 시간(초)</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>0 leaves it to the engine.</source>
   <translation>0이면 엔진에 맡깁니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine's own</source>
   <translation>엔진 자체 설정</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Another Go program on this computer plays, at its own strength.</source>
   <translation>이 컴퓨터에 있는 다른 바둑 프로그램이 제 실력대로 둡니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>GTP engine</source>
   <translation>GTP 엔진</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Runs another Go program, such as GNU Go, Pachi or KataGo.</source>
   <translation>GNU Go, Pachi, KataGo 같은 다른 바둑 프로그램을 실행합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Captures: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>따내기: %1회 관찰, 가산점 %3점 중 %2점</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Atari saves: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>단수에서 구하기: %1회 관찰, 가산점 %3점 중 %2점</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Ladder chases: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>축 몰기: %1회 관찰, 가산점 %3점 중 %2점</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book in %1 cannot be read, so it counts as empty.</source>
   <translation>%1의 학습 노트를 읽을 수 없어 빈 것으로 간주합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book in %1 cannot be written.</source>
   <translation>%1의 학습 노트를 저장할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book: it likes a tactic more each time you play it.</source>
   <translation>학습 노트: 내가 어떤 수법을 쓸 때마다 컴퓨터도 그 수법을 더 즐겨 쓰게 됩니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Learn from my games</source>
   <translation>내 대국에서 배우기</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>It comes to like the tactics that you play against it.</source>
   <translation>내가 쓰는 수법을 컴퓨터도 점점 즐겨 쓰게 됩니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Instant</source>
   <translation>즉답</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Answers at once, by rules of thumb.</source>
   <translation>경험칙에 따라 곧바로 둡니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Heuristic</source>
   <translation>휴리스틱</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Plays by rules of thumb, and keeps a lesson book of its opponents' tactics.</source>
   <translation>경험칙에 따라 두며, 상대의 수법을 학습 노트에 기록합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server refused the key in %2 (HTTP %1).</source>
   <translation>모델 서버가 %2에 든 키를 거부했습니다(HTTP %1).</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server wants a key (HTTP %1). Put it in the environment variable %2, and start Tengen again.</source>
   <translation>모델 서버가 키를 요구합니다(HTTP %1). 키를 환경 변수 %2에 넣고 Tengen을 다시 시작하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has had too many requests (HTTP %1). It asks you to wait %2 {second|seconds}.</source>
   <translation>모델 서버에 요청이 너무 많습니다(HTTP %1). 서버가 %2초 기다려 달라고 합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>What %2 sent is not a chat reply (HTTP %1).%3</source>
   <translation>%2에서 보낸 내용은 채팅 응답이 아닙니다(HTTP %1).%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has had too many requests (HTTP %1).%3</source>
   <translation>모델 서버에 요청이 너무 많습니다(HTTP %1).%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has a fault of its own (HTTP %1).%3</source>
   <translation>모델 서버 내부에 오류가 있습니다(HTTP %1).%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The server at %2 refused the request (HTTP %1).%3</source>
   <translation>%2의 서버가 요청을 거부했습니다(HTTP %1).%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>%2 has moved (HTTP %1). Tengen talks only to the address that you set.%3</source>
   <translation>%2 주소가 바뀌었습니다(HTTP %1). Tengen은 사용자가 설정한 주소로만 통신합니다.%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's reply was cut off or damaged: it is not JSON.</source>
   <translation>모델의 응답이 잘렸거나 손상되어 JSON이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>No model is set. Give the address of its server in this opponent's options, or with --set address=… on the command line.</source>
   <translation>모델이 설정되어 있지 않습니다. 이 상대의 옵션에 서버 주소를 입력하거나, 명령줄에서 --set address=… 형식으로 지정하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's address must start with http:// or https://, and then name a server.</source>
   <translation>모델 주소는 http:// 또는 https://로 시작하고 그 뒤에 서버 이름이 와야 합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>%1 holds a character that no key has.</source>
   <translation>%1에 키에 쓸 수 없는 문자가 들어 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>libcurl did not start.</source>
   <translation>libcurl을 시작하지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's reply is larger than the limit of %1 MB.</source>
   <translation>모델의 응답이 한도인 %1 MB를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model had not answered when it was told to stop.</source>
   <translation>중지를 요청할 때까지 모델이 응답하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model did not answer within %1 {second|seconds}.</source>
   <translation>모델이 %1초 안에 응답하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>Nothing answers at %1. Is the model's server running?</source>
   <translation>%1에서 응답이 없습니다. 모델 서버가 실행 중인지 확인하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's reply was cut off: its server hung up too early.</source>
   <translation>서버가 연결을 너무 일찍 끊어 모델의 응답이 잘렸습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The request to %1 failed: %2.</source>
   <translation>%1에 보낸 요청이 실패했습니다: %2.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Automatic</source>
   <translation>자동</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>The model's own</source>
   <translation>모델 기본값</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>No thinking</source>
   <translation>생각하지 않음</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Minimal effort</source>
   <translation>최소한</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Low effort</source>
   <translation>낮음</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Medium effort</source>
   <translation>보통</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>High effort</source>
   <translation>높음</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Very high effort</source>
   <translation>매우 높음</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Server address</source>
   <translation>서버 주소</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Each position is sent there. For llama.cpp on this computer it is initially http://localhost:8080. A key goes in the environment variable TENGEN_MODEL_KEY.</source>
   <translation>모든 국면이 그곳으로 전송됩니다. 이 컴퓨터의 llama.cpp라면 처음에는 http://localhost:8080 입니다. 키는 환경 변수 TENGEN_MODEL_KEY에 넣습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Model name</source>
   <translation>모델 이름</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Needed if the server has several, as Ollama does.</source>
   <translation>Ollama처럼 서버에 모델이 여러 개 있을 때 필요합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tries for each move</source>
   <translation>한 수당 시도 횟수</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Seconds for each try</source>
   <translation>시도당 시간(초)</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tokens for each answer</source>
   <translation>응답당 토큰 수</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Reasoning effort</source>
   <translation>추론 강도</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>For a model that thinks before it answers. Automatic asks it to think less once that leaves no room for its answer.</source>
   <translation>답하기 전에 생각하는 모델용입니다. 자동은 생각 때문에 답할 여유가 없어지면 덜 생각하도록 요청합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>More tokens for thinking</source>
   <translation>생각에 쓸 추가 토큰</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Temperature, in percent</source>
   <translation>온도(퍼센트)</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tactical guard</source>
   <translation>전술 안전 검사</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Refuses a few kinds of blunder, and a hasty pass.</source>
   <translation>몇 가지 큰 실수와 성급한 패스를 막습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Language model</source>
   <translation>언어 모델</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>It plays as well or as badly as the model that you give it.</source>
   <translation>실력은 지정한 모델에 달려 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Asks a language model, on a server whose address you give.</source>
   <translation>지정한 주소의 서버에 있는 언어 모델에게 수를 묻습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/reasoning.c" />
   <source>This model takes no temperature, so that option is not used.</source>
   <translation>이 모델은 온도를 받지 않아 그 옵션은 쓰이지 않습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/reasoning.c" />
   <source>The model's thinking left no room for its answer, so it is asked to think less. Its options have a reasoning effort.</source>
   <translation>모델이 생각하느라 답할 여유가 없어서 덜 생각하도록 요청합니다. 옵션에 추론 강도가 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer was cut off at the limit of %2 tokens: "%1"</source>
   <translation>모델이 %3번 시도했지만 규칙에 맞는 수를 내놓지 못했습니다. 마지막 응답은 한도인 %2토큰에서 잘렸습니다: "%1"</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer names no move: "%1"</source>
   <translation>모델이 %3번 시도했지만 규칙에 맞는 수를 내놓지 못했습니다. 마지막 응답에는 착수가 없습니다: "%1"</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its thinking used up all %2 tokens. Lower its reasoning effort, or give it more tokens for thinking.</source>
   <translation>모델이 %3번 시도하는 동안 둘 수 있는 수를 내지 못했습니다. 생각에 토큰 %2개를 모두 썼습니다. 추론 강도를 낮추거나 생각에 쓸 토큰을 늘리세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is off the board: "%1"</source>
   <translation>모델이 %3번 시도했지만 규칙에 맞는 수를 내놓지 못했습니다. 마지막 응답은 바둑판 밖입니다: "%1"</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which is taken: "%1"</source>
   <translation>모델이 %3번 시도했지만 규칙에 맞는 수를 내놓지 못했습니다. 마지막 응답인 %2에는 이미 돌이 있습니다: "%1"</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which is suicide: "%1"</source>
   <translation>모델이 %3번 시도했지만 규칙에 맞는 수를 내놓지 못했습니다. 마지막 응답인 %2에 두면 자살수입니다: "%1"</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which the ko rule bars: "%1"</source>
   <translation>모델이 %3번 시도했지만 규칙에 맞는 수를 내놓지 못했습니다. 마지막 응답인 %2에는 패 규칙 때문에 둘 수 없습니다: "%1"</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Beginner</source>
   <translation>입문</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Knows a few rules of thumb and tries random games, with no plan.</source>
   <translation>몇 가지 경험칙만 알고, 계획 없이 무작위로 두어 보며 수를 고릅니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Easy</source>
   <translation>쉬움</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Plays natural moves but hardly looks ahead, so a new player can win.</source>
   <translation>자연스럽게 두지만 수읽기를 거의 하지 않아 초보자도 이길 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Medium</source>
   <translation>보통</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Looks a few moves ahead and punishes simple mistakes.</source>
   <translation>몇 수 앞을 내다보고 단순한 실수를 놓치지 않습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Hard</source>
   <translation>어려움</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Reads fights with care, and is a real test on small boards.</source>
   <translation>싸움에서 꼼꼼히 수를 읽어, 작은 바둑판에서는 만만치 않습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Expert</source>
   <translation>고수</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Thinks for up to three seconds with all of this computer's cores.</source>
   <translation>이 컴퓨터의 모든 코어를 써서 최대 3초 동안 생각합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <location filename="../plugins/opponent-network/levels.c" />
   <source>This opponent has no level called %1.</source>
   <translation>이 상대에는 %1 난이도가 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/plugin.c" />
   <source>Monte Carlo</source>
   <translation>몬테카를로</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/plugin.c" />
   <source>Chooses its moves by playing many quick games to the end.</source>
   <translation>수많은 모의 대국을 끝까지 빠르게 두어 보고 수를 고릅니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Adaptive</source>
   <translation>자동 조절</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays at your own rank, and follows it as it changes.</source>
   <translation>내 기력에 맞춰 두며, 기력이 바뀌면 따라 바뀝니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 1</source>
   <translation>1단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>For your first week: it often overlooks your last move.</source>
   <translation>처음 배우는 분을 위한 단계로, 방금 둔 수를 자주 놓칩니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 2</source>
   <translation>2단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Follows you around the board, and misses many threats.</source>
   <translation>상대가 두는 곳을 따라다니며, 위협을 많이 놓칩니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 3</source>
   <translation>3단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays loosely, and misses some threats.</source>
   <translation>느슨하게 두며, 위협을 가끔 놓칩니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 4</source>
   <translation>4단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays natural moves, with a slip now and then.</source>
   <translation>자연스럽게 두지만 이따금 실수합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 5</source>
   <translation>5단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays one of the moves that look best, without looking ahead.</source>
   <translation>수읽기 없이 좋아 보이는 수 가운데 하나를 둡니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 6</source>
   <translation>6단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Looks a few moves ahead.</source>
   <translation>몇 수 앞을 내다봅니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 7</source>
   <translation>7단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads out short fights.</source>
   <translation>짧은 싸움은 끝까지 읽습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 8</source>
   <translation>8단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads fights with care.</source>
   <translation>싸움을 꼼꼼히 읽습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 9</source>
   <translation>9단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads long fights, and compares many moves.</source>
   <translation>긴 싸움을 읽고 여러 수를 비교합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 10</source>
   <translation>10단계</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/net/weights.c" />
   <source>The network in %1 is for another version of Tengen. Install Tengen again.</source>
   <translation>%1의 신경망은 다른 버전의 Tengen용입니다. Tengen을 다시 설치하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/net/weights.c" />
   <source>The network in %1 is damaged. Install Tengen again.</source>
   <translation>%1의 신경망이 손상되었습니다. Tengen을 다시 설치하세요.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/plugin.c" />
   <source>Neural network</source>
   <translation>신경망</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/plugin.c" />
   <source>The strongest built-in opponent: a small neural network that runs on this computer.</source>
   <translation>가장 강한 내장 상대로, 이 컴퓨터에서 실행되는 작은 신경망입니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a beginner of this rank, mistakes included.</source>
   <translation>이 기력의 입문자처럼 두며, 실수도 그만큼 합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a casual player of this rank, mistakes included.</source>
   <translation>이 기력의 애호가처럼 두며, 실수도 그만큼 합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a club player of this rank, mistakes included.</source>
   <translation>이 기력의 동호인처럼 두며, 실수도 그만큼 합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like an amateur of this rank, and reads a little ahead.</source>
   <translation>이 기력의 아마추어처럼 두며, 수읽기도 조금 합니다.</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>30 kyu</source>
   <translation>30급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>29 kyu</source>
   <translation>29급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>28 kyu</source>
   <translation>28급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>27 kyu</source>
   <translation>27급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>26 kyu</source>
   <translation>26급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>25 kyu</source>
   <translation>25급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>24 kyu</source>
   <translation>24급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>23 kyu</source>
   <translation>23급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>22 kyu</source>
   <translation>22급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>21 kyu</source>
   <translation>21급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>20 kyu</source>
   <translation>20급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>19 kyu</source>
   <translation>19급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>18 kyu</source>
   <translation>18급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>17 kyu</source>
   <translation>17급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>16 kyu</source>
   <translation>16급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>15 kyu</source>
   <translation>15급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>14 kyu</source>
   <translation>14급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>13 kyu</source>
   <translation>13급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>12 kyu</source>
   <translation>12급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>11 kyu</source>
   <translation>11급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>10 kyu</source>
   <translation>10급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>9 kyu</source>
   <translation>9급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>8 kyu</source>
   <translation>8급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>7 kyu</source>
   <translation>7급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>6 kyu</source>
   <translation>6급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>5 kyu</source>
   <translation>5급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>4 kyu</source>
   <translation>4급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>3 kyu</source>
   <translation>3급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>2 kyu</source>
   <translation>2급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>1 kyu</source>
   <translation>1급</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>1 dan</source>
   <translation>1단</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>2 dan</source>
   <translation>2단</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>3 dan</source>
   <translation>3단</translation>
  </message>
  <message>
   <location filename="../plugins/referee/referee.c" />
   <source>A lone stone would be lifted at once, and change nothing.</source>
   <translation>한 점만 놓으면 곧바로 들어내게 되어 아무것도 달라지지 않습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/rules-aga/rules.c" />
   <source>American (AGA)</source>
   <translation>미국식 (AGA)</translation>
  </message>
  <message>
   <location filename="../plugins/rules-aga/rules.c" />
   <source>No position may return with the same side to move. Suicide is not allowed.</source>
   <translation>같은 쪽이 둘 차례에 같은 모양이 다시 나올 수 없습니다. 자살수는 금지입니다.</translation>
  </message>
  <message>
   <location filename="../plugins/rules-capture/rules.c" />
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Capture Go</source>
   <translation>따내기 바둑</translation>
  </message>
  <message>
   <location filename="../plugins/rules-capture/rules.c" />
   <source>The first capture wins. A good first lesson.</source>
   <translation>먼저 따내는 쪽이 이깁니다. 처음 배울 때 좋습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/rules-ing/rules.c" />
   <source>Ing</source>
   <translation>응씨</translation>
  </message>
  <message>
   <location filename="../plugins/rules-ing/rules.c" />
   <source>Suicide is allowed. Black wins a level count, unless there is a handicap.</source>
   <translation>자살수를 둘 수 있습니다. 접바둑이 아니면 동점일 때 흑이 이깁니다.</translation>
  </message>
  <message>
   <location filename="../plugins/rules-new-zealand/rules.c" />
   <source>New Zealand</source>
   <translation>뉴질랜드식</translation>
  </message>
  <message>
   <location filename="../plugins/rules-new-zealand/rules.c" />
   <source>Suicide is allowed. No position may return with the same side to move.</source>
   <translation>자살수를 허용합니다. 같은 쪽이 둘 차례에 같은 모양이 다시 나올 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/rules-simple-ko/rules.c" />
   <source>Japanese and Korean</source>
   <translation>한국·일본식</translation>
  </message>
  <message>
   <location filename="../plugins/rules-simple-ko/rules.c" />
   <source>A ko may not be retaken at once. Suicide is not allowed.</source>
   <translation>패는 곧바로 되따낼 수 없습니다. 자살수는 금지입니다.</translation>
  </message>
  <message>
   <location filename="../plugins/rules-superko/rules.c" />
   <source>Chinese</source>
   <translation>중국식</translation>
  </message>
  <message>
   <location filename="../plugins/rules-superko/rules.c" />
   <source>No earlier position of the whole board may return. Suicide is not allowed.</source>
   <translation>바둑판 전체가 이전과 같은 모양이 될 수 없습니다. 자살수는 금지입니다.</translation>
  </message>
  <message>
   <location filename="../plugins/rules-tromp-taylor/rules.c" />
   <source>Tromp-Taylor</source>
   <translation>트롬프-테일러</translation>
  </message>
  <message>
   <location filename="../plugins/rules-tromp-taylor/rules.c" />
   <source>Suicide is allowed. No earlier position of the whole board may return.</source>
   <translation>자살수를 둘 수 있습니다. 바둑판 전체의 이전 국면을 반복할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>%1: %2 {stone|stones} + %3 {point|points} = %4</source>
   <translation>%1: 돌 %2 + 집 %3 = %4</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Dead stones, counted as empty points: %1 %b, %2 %w</source>
   <translation>빈자리로 센 사석: %b %1점, %w %2점</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Whole board: %1 %b + %2 %w + %3 neutral = %4</source>
   <translation>바둑판 전체: %b %1 + %w %2 + 공배 %3 = %4</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>%W's total: %1 + %2 komi + %4 for the handicap = %3</source>
   <translation>%W 합계: %1 + 덤 %2 + 접바둑 보상 %4 = %3</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>%W's total: %1 + %2 komi = %3</source>
   <translation>%W 합계: %1 + 덤 %2 = %3</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Area</source>
   <translation>영역 계가</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Each side counts its stones and the empty points that it surrounds.</source>
   <translation>각자 자기 돌과, 둘러싼 빈자리를 셉니다.</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>%1: %2 {point|points} + %3 {prisoner|prisoners} + %4 dead {stone|stones} = %5</source>
   <translation>%1: 집 %2 + 따낸 돌 %3 + 사석 %4 = %5</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Surrounded in seki, but counted where this game was played: %1 {point|points}</source>
   <translation>빅에서 둘러싼 곳이지만 이 대국을 둔 곳에서는 집으로 셈: %1집</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Surrounded in seki, and so neutral: %1 {point|points}</source>
   <translation>빅에서 둘러싸여 공배로 치는 자리: %1곳</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Whole board: %1 %b + %2 %w + %3 neutral + %4 living {stone|stones} = %5</source>
   <translation>바둑판 전체: %b %1 + %w %2 + 공배 %3 + 산 돌 %4 = %5</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Territory</source>
   <translation>집 계가</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Each side counts the empty points that it surrounds, and its prisoners.</source>
   <translation>각자 둘러싼 빈자리와 따낸 돌을 셉니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>Liberties</source>
   <translation>활로</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>The empty points next to a stone, along the lines, are its liberties. Black on E5 has 4. White in the corner on A1 has only 2: A2 and B1. Play on one of those two.</source>
   <translation>돌에 선을 따라 맞닿은 빈자리를 활로라고 합니다. E5의 흑돌은 활로가 4개입니다. 귀에 있는 A1의 백돌은 A2, B1 두 곳뿐입니다. 그중 한 곳에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>The White stone has 1 liberty left.</source>
   <translation>백돌의 활로가 1개 남았습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>White passes, to let you finish. Fill the last liberty, B1.</source>
   <translation>마무리할 수 있도록 백이 패스합니다. 마지막 활로인 B1 자리를 메우세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>A stone with no liberty is captured, and leaves the board.</source>
   <translation>활로가 없는 돌은 잡힌 것이므로 바둑판에서 들어냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>White passes, to let you finish. Fill the last liberty, A2.</source>
   <translation>마무리할 수 있도록 백이 패스합니다. 마지막 활로인 A2 자리를 메우세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>Capturing comes first</source>
   <translation>따내기가 먼저</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>C9 has no empty neighbour, so a Black stone there seems to have no liberty. But it is also the last liberty of the White stones on A9 and B9. Play C9.</source>
   <translation>C9 옆에는 빈자리가 없어서 흑돌을 놓으면 활로가 없을 것 같습니다. 하지만 그곳은 A9, B9에 있는 백돌의 마지막 활로이기도 합니다. C9에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>The two White stones come off first, which gives your stone a liberty on B9. That is why the move is not suicide.</source>
   <translation>백 두 점을 먼저 들어내므로 내 돌은 B9에 활로가 생깁니다. 그래서 이 수는 자살수가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>White joins the two stones to the others, and they are safe.</source>
   <translation>백이 두 점을 다른 돌에 이어 안전해졌습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>You are White. Black has just captured your stone on D6 by playing E6. Try to capture back at once on D6.</source>
   <translation>이번에는 내가 백입니다. 흑이 방금 E6에 두어 D6의 내 돌을 따냈습니다. 곧바로 D6에 두어 되따내 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>That would bring back the position before the capture, and could go on for ever. This is a ko, and the rule against any repeat is called superko. Make a threat first: put the Black stone on G3 in atari, at H3.</source>
   <translation>그러면 따내기 전의 모양으로 돌아가 끝없이 되풀이될 수 있습니다. 이것이 패이고, 어떤 반복도 허용하지 않는 규칙을 동형 반복 금지라고 합니다. 먼저 팻감을 쓰세요. H3에 두어 G3의 흑돌에 단수를 치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>That threatens to capture G3.</source>
   <translation>G3의 돌을 따내겠다는 위협입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Black saves the stone. Now try D6 again.</source>
   <translation>흑이 돌을 살립니다. 이제 다시 D6에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Now it is allowed: two more stones are on the board, so the position is a new one. And now it is Black who may not retake at once.</source>
   <translation>이제는 둘 수 있습니다. 바둑판에 돌이 두 개 늘어 새로운 모양이기 때문입니다. 이번에는 흑이 곧바로 되따낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Black plays elsewhere too, though filling D6 would have ended the ko. Now try D6 again.</source>
   <translation>D6에 이으면 패가 끝나는데 흑도 다른 곳에 두었습니다. 이제 다시 D6에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>Suicide</source>
   <translation>자살수</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>White stones stand on all four sides of E5, and each has other liberties. Try to play on E5.</source>
   <translation>E5의 사방에 백돌이 있고, 그 돌들에는 저마다 다른 활로가 있습니다. E5에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>Your stone would have no liberty and would capture nothing. That is suicide, and is not allowed.</source>
   <translation>내 돌은 활로가 없고 따내는 돌도 없습니다. 이것이 자살수이며, 둘 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>The same holds for a group. Your stone on A1 has one liberty, B1. Try to play there.</source>
   <translation>돌 무리도 마찬가지입니다. A1에 있는 내 돌의 활로는 B1 하나입니다. 그곳에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>The two stones together would have no liberty, so this is suicide too.</source>
   <translation>두 점을 합쳐도 활로가 없으므로 이것도 자살수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>Atari</source>
   <translation>단수</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>The White stone on E5 has two liberties, E4 and F5. Fill one of them.</source>
   <translation>E5의 백돌은 활로가 E4, F5 두 곳입니다. 그중 하나를 메우세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>White has one liberty left. That is atari: a threat to capture with the next move.</source>
   <translation>백의 활로가 하나 남았습니다. 이것이 단수, 곧 다음 수에 따내겠다는 위협입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>Now your own stone on E5 is in atari. Save it: add a stone on its last liberty, E4.</source>
   <translation>이번에는 E5의 내 돌이 단수에 몰렸습니다. 마지막 활로인 E4에 두어 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>The two stones are one group, and it has three liberties.</source>
   <translation>두 점은 한 무리이고, 활로는 세 개입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White fills the last liberty, and your stone is gone.</source>
   <translation>백이 마지막 활로를 메워 내 돌이 잡혔습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>A longer cycle</source>
   <translation>더 긴 반복</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>A position can also come back after more than two moves. Your stone on B1 is about to start such a cycle. Add a stone on A1.</source>
   <translation>같은 모양이 세 수 이상 지나서 돌아올 수도 있습니다. B1의 내 돌에서 그런 반복이 시작되려 합니다. A1에 한 점을 더 놓으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>Your two stones have one liberty, C1.</source>
   <translation>내 두 점의 활로는 C1 하나입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>White captures two, so this is no ordinary ko. The stone on C1 is in atari. Try to capture it on B1.</source>
   <translation>백이 두 점을 따냈으니 보통의 패는 아닙니다. C1의 돌이 단수입니다. B1에 두어 따내 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>The board would be exactly as it was three moves ago. No position may come back, however long the cycle: this rule is called superko.</source>
   <translation>그러면 바둑판이 세 수 전과 똑같아집니다. 몇 수 만에 돌아오든 같은 모양을 다시 만들 수는 없습니다. 이 규칙이 동형 반복 금지입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Two eyes</source>
   <translation>두 눈</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Your group in the lower left is surrounded, and holds three empty points: A1, B1 and C1. Split them into two separate eyes by playing in the middle.</source>
   <translation>좌하귀의 내 돌 무리는 포위되어 있고, 안에 A1, B1, C1 세 곳의 빈자리가 있습니다. 가운데에 두어 두 눈으로 나누세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>A1 and C1 are two eyes.</source>
   <translation>A1, C1 두 곳이 각각 눈이 되었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>White takes the middle point. You can no longer make two eyes, so the group will be captured.</source>
   <translation>백이 가운데를 차지합니다. 이제 두 눈을 낼 수 없어 이 돌들은 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Now you are White. To capture that group you must fill both A1 and C1. Try either.</source>
   <translation>이번에는 내가 백입니다. 저 돌 무리를 잡으려면 A1, C1 두 곳을 모두 메워야 합니다. 어느 쪽이든 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Black would still have the other eye, so your stone captures nothing. White can never fill both, and a group with two eyes lives for ever.</source>
   <translation>흑에게 다른 눈이 남아 있어서 아무것도 따내지 못합니다. 백은 두 곳을 다 메울 수 없으므로, 두 눈이 난 돌은 영원히 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>A false eye</source>
   <translation>옥집</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>White seems to have two eyes, A1 and C1. But the stone on D1 is not joined to the others, as you hold the diagonal point D2. Put it in atari at E1.</source>
   <translation>백은 A1, C1에 두 눈이 있는 것처럼 보입니다. 하지만 대각선 자리인 D2에 내 돌이 있어서 D1의 돌은 나머지와 이어져 있지 않습니다. E1에 두어 단수를 치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>To save that stone, White had to fill C1. It was a false eye. Only A1 is left: capture there.</source>
   <translation>그 돌을 살리려고 백은 C1 자리를 메워야 했습니다. 옥집이었던 것입니다. 이제 A1만 남았으니 그곳에 두어 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>An eye is real only if the stones around it cannot be put in atari separately.</source>
   <translation>둘러싼 돌이 따로 단수에 몰리지 않아야 진짜 눈입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>Your group at the lower edge and the three White stones inside it share two liberties, A1 and E1, and have no others. See what happens if you attack: play on one of them.</source>
   <translation>하변의 내 돌 무리와 그 안의 백 석 점은 A1, E1 두 활로를 함께 쓰고 있고, 다른 활로는 없습니다. 공격하면 어떻게 되는지 그중 한 곳에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White is in atari, but so are you.</source>
   <translation>백이 단수에 몰렸지만 내 돌도 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White captures first. Whoever fills a shared liberty loses stones.</source>
   <translation>백이 먼저 따냅니다. 함께 쓰는 활로는 메우는 쪽이 돌을 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White cannot attack either: you would capture four stones, and have room for two eyes. So leave A1 and E1 alone. Play elsewhere, or pass.</source>
   <translation>백도 공격할 수 없습니다. 공격해 오면 넉 점을 따내고 두 눈을 낼 공간을 얻기 때문입니다. 그러니 A1, E1 두 곳은 그대로 두고, 다른 곳에 두거나 패스하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>Both groups live without two eyes. This is seki, and the two shared points count for nobody.</source>
   <translation>양쪽 모두 두 눈 없이 삽니다. 이것이 빅이며, 함께 쓰는 두 자리는 누구의 집도 아닙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White captures your whole group.</source>
   <translation>백이 내 돌 무리를 통째로 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>A ladder, and its breaker</source>
   <translation>축과 축머리</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>The White stone on D4 has two liberties. Put it in atari at E4. When it runs, give atari again from in front, and drive it in a zigzag to the edge. This is a ladder.</source>
   <translation>D4의 백돌은 활로가 두 개입니다. E4에 두어 단수를 치세요. 달아나면 앞을 막으며 다시 단수를 쳐서 가장자리까지 지그재그로 몰아가세요. 이것이 축입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has two liberties again. Give atari so that it stays that way.</source>
   <translation>백의 활로가 다시 두 개입니다. 더 늘지 못하는 쪽에서 단수를 치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has one liberty left. Capture.</source>
   <translation>백의 활로가 하나 남았습니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>At the edge there is nowhere left to turn, and the whole group is captured.</source>
   <translation>가장자리에서는 더 꺾어 나갈 곳이 없어 돌 무리가 통째로 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White cannot run any further, and the whole group is lost.</source>
   <translation>백은 더 달아날 수 없어 돌 무리를 통째로 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has three liberties now, and is out. Give atari from the other side.</source>
   <translation>백의 활로가 세 개로 늘어 빠져나갔습니다. 반대쪽에서 단수를 치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Now White chases you in the same way, but you have a stone on B2, in the ladder's path. Run from atari, starting on D3.</source>
   <translation>이번에는 백이 같은 방법으로 몰아옵니다. 하지만 축의 경로인 B2에 내 돌이 있습니다. D3에 두어 단수에서 달아나세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Atari again. Run on, to C3.</source>
   <translation>또 단수입니다. C3에 두어 계속 달아나세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Atari again. Run on, to C2.</source>
   <translation>또 단수입니다. C2에 두어 계속 달아나세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>You have joined the stone on B2 and have three liberties. A stone in the path is a ladder breaker. Before you start a ladder or run in one, follow its path.</source>
   <translation>B2의 돌과 이어져 활로가 세 개가 되었습니다. 축의 경로에 있는 돌을 축머리라고 합니다. 축으로 몰거나 달아나기 전에 경로를 끝까지 따라가 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White captures the stones.</source>
   <translation>백이 돌들을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White captures the stone.</source>
   <translation>백이 돌을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>A net</source>
   <translation>장문</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>You want to capture the White stone on D4. A ladder fails, because White has a breaker on G7. Do not give atari: block both ways out at once, on E5.</source>
   <translation>D4의 백돌을 잡으려고 합니다. G7에 백의 축머리가 있어 축은 안 됩니다. 단수를 치지 말고 E5에 두어 두 출구를 한꺼번에 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White pushes at the net. Block on D6.</source>
   <translation>백이 장문을 뚫으려 합니다. D6에 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White tries the other gap, and has one liberty. Capture on F4.</source>
   <translation>백이 다른 틈으로 나오지만 활로가 하나뿐입니다. F4에 두어 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>A net needs no ladder, so no breaker can spoil it.</source>
   <translation>장문은 축이 아니므로 축머리가 있어도 상관없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White is out, with three liberties.</source>
   <translation>백의 활로가 세 개로 늘어 빠져나갔습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>That starts a ladder, and it runs into G7.</source>
   <translation>그러면 축이 되는데, G7의 축머리에 걸립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>A snapback</source>
   <translation>환격</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>The White stones on A2 and B2 have two liberties, and want to join the others at B1. Play on B1 yourself, even though White can capture you there.</source>
   <translation>A2, B2의 백돌은 활로가 두 개이고, B1에 두어 다른 돌과 이으려 합니다. 백에게 잡히는 자리지만 먼저 B1에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>White captures one stone, but is left with one liberty. Play on B1 again.</source>
   <translation>백이 한 점을 따냈지만 활로가 하나만 남았습니다. 다시 B1에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>You gave one stone and took three. It is no ko, because the position is new. This is a snapback.</source>
   <translation>한 점을 주고 석 점을 잡았습니다. 새로운 모양이므로 패가 아닙니다. 이것이 환격입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>White joins up, and is safe.</source>
   <translation>백이 이어서 안전해졌습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>A tiger's mouth</source>
   <translation>호구</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>You are White. The three Black stones around E5 make a tiger's mouth. Step into it, and see: play on E5.</source>
   <translation>이번에는 내가 백입니다. E5 주위의 흑 석 점이 호구를 이루고 있습니다. 들어가면 어떻게 되는지 E5에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>Your stone is in atari from the start.</source>
   <translation>내 돌은 놓자마자 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>The mouth closes. A lone stone in a tiger's mouth is captured at once.</source>
   <translation>호랑이가 입을 닫습니다. 호구에 홀로 들어간 돌은 곧바로 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>You are Black again. White threatens to cut your two stones apart at E5. Guard that point with a tiger's mouth: play F5 or E4.</source>
   <translation>다시 내가 흑입니다. 백이 E5에 두어 내 두 점을 끊으려 합니다. F5 또는 E4에 두어 그 자리를 호구로 지키세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>That is a tiger's mouth.</source>
   <translation>이것이 호구입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>White cuts anyway, and has one liberty. Capture on E4.</source>
   <translation>그래도 백이 끊지만 활로가 하나뿐입니다. E4에 두어 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>A tiger's mouth connects your stones without filling the point between them.</source>
   <translation>호구를 치면 사이의 자리를 메우지 않고도 돌이 연결됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>White cuts anyway, and has one liberty. Capture on F5.</source>
   <translation>그래도 백이 끊지만 활로가 하나뿐입니다. F5에 두어 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>That is a solid connection, and a sound move. But this card is about the other way.</source>
   <translation>꽉 잇는 것도 좋은 수입니다. 하지만 이 카드에서는 다른 방법을 배웁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>Double atari</source>
   <translation>양단수</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>The White stones on D5 and E6 each have two liberties, and share one of them. Find the move that puts both in atari.</source>
   <translation>D5, E6의 백돌은 각각 활로가 두 개이고, 그중 하나를 함께 씁니다. 둘을 한꺼번에 단수로 모는 수를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>Both are in atari.</source>
   <translation>양쪽 모두 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White can save only one. Capture the other.</source>
   <translation>백은 한쪽만 살릴 수 있습니다. 다른 쪽을 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>A double atari wins one stone or the other.</source>
   <translation>양단수를 치면 둘 중 하나는 잡을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>White joins the two stones.</source>
   <translation>백이 두 점을 잇습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Dead stones</source>
   <translation>사석</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>The borders are closed, and White has passed. The White stone on A9 and your two on J1 and J2 are trapped, with no room for two eyes. Nobody needs to capture them. Pass.</source>
   <translation>경계가 모두 막혔고 백이 패스했습니다. A9의 백 한 점과 J1, J2의 내 두 점은 갇혀 있고 두 눈을 낼 공간도 없습니다. 굳이 따낼 필요가 없습니다. 패스하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Dead stones come off, and their points go to the side that surrounds them. Black has 45 points. White has 36 and the komi of 7.5. If players disagree about a group, they resume play and find out.</source>
   <translation>사석은 들어내고, 그 자리는 둘러싼 쪽의 집이 됩니다. 흑은 45집, 백은 36집에 덤 7.5집입니다. 돌의 생사를 두고 의견이 다르면 대국을 재개해 확인합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Mark the groups on A9 and J1 as dead: click each, or press Enter on it. Then accept the count.</source>
   <translation>A9, J1의 돌 무리를 각각 클릭하거나 그 위에서 Enter를 눌러 사석으로 표시하세요. 그런 다음 계가를 확정하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>That captures it, but it was lost anyway. You could have passed.</source>
   <translation>따내기는 했지만 어차피 죽은 돌이었습니다. 패스해도 되었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>Your score is your stones on the board, and the empty points that only you surround. You hold the left and White holds the right. E5 touches both sides, so it is neutral, but a stone on it is worth a point. Take it.</source>
   <translation>점수는 바둑판 위의 내 돌과, 내 돌로만 둘러싼 빈자리의 합입니다. 왼쪽은 내가, 오른쪽은 백이 차지했습니다. E5 자리는 양쪽에 닿아 있어 공배이지만, 그곳에 놓은 돌도 한 집으로 셉니다. 차지하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>White has nothing left to gain, and passes. Neither have you: pass.</source>
   <translation>백은 더 얻을 것이 없어 패스합니다. 내 쪽도 마찬가지이니 패스하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>Black has 16 stones and 29 empty points: 45. White has 12 stones and 24 empty points, and gets a komi of 7.5 for playing second: 43.5. Black wins by 1.5. With E5, White would have won.</source>
   <translation>흑은 돌 16개와 빈자리 29곳으로 45집입니다. 백은 돌 12개와 빈자리 24곳에, 나중에 둔 대가인 덤 7.5집을 더해 43.5집입니다. 흑이 1.5집 이겼습니다. E5 자리를 백이 차지했다면 백이 이겼을 것입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>No stones are dead. Accept the count.</source>
   <translation>사석이 없습니다. 계가를 확정하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>White takes the neutral point, and with it the game.</source>
   <translation>백이 공배를 차지해 승리까지 가져갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Capturing</source>
   <translation>돌 따내기</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>First steps</source>
   <translation>첫걸음</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>In Go, two players take turns to place a stone, and try to hold more of the board. You are Black. Stones go where the lines cross, and never move. Place one anywhere: click a point, or walk to it with the arrow keys and press Enter.</source>
   <translation>바둑은 두 사람이 번갈아 돌을 놓으며 바둑판을 더 많이 차지하려고 겨루는 게임입니다. 내 돌은 흑입니다. 돌은 선이 만나는 자리에 놓고, 놓은 뒤에는 움직이지 않습니다. 아무 데나 한 점 놓아 보세요. 자리를 클릭하거나, 방향키로 이동한 뒤 Enter를 누르면 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>That is a move. Each point is named by its column's letter and its row's number, like E5 in the centre.</source>
   <translation>이것이 한 수입니다. 각 자리는 한가운데의 E5처럼 열의 문자와 행의 숫자로 부릅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>The empty points next to a stone, along the lines, are its liberties. The White stone on E5 has only one left: E4, just below it. Play there to capture it.</source>
   <translation>돌에 선을 따라 맞닿은 빈자리를 활로라고 합니다. E5의 백돌은 활로가 바로 아래의 E4 하나만 남았습니다. 그곳에 두어 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A stone with no liberty leaves the board.</source>
   <translation>활로가 없는 돌은 바둑판에서 들어냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <location filename="../lessons/course/2-keys.sgf" />
   <source>White adds a stone, and gets away.</source>
   <translation>백이 한 점을 더 놓아 달아납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Stones that touch along a line are one group, and share their liberties. Diagonals do not count. Find the last liberty of the two White stones on D5 and E5, and capture them.</source>
   <translation>선을 따라 맞닿은 돌은 한 무리가 되어 활로를 함께 씁니다. 대각선은 치지 않습니다. D5, E5에 있는 백 두 점의 마지막 활로를 찾아 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A group is captured all at once.</source>
   <translation>돌 무리는 한꺼번에 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White adds a stone on the last liberty, and gets away.</source>
   <translation>백이 마지막 활로에 두어 달아납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>At the edge, stones have fewer liberties. White has two stones on the right edge, J5 and J4, and one on C3. Only one of these groups can be captured now. Capture it.</source>
   <translation>가장자리의 돌은 활로가 적습니다. 백은 오른쪽 가장자리의 J5, J4에 두 점, C3에 한 점이 있습니다. 지금 따낼 수 있는 것은 한쪽뿐입니다. 그 돌을 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Nothing lies beyond the edge, so four stones were enough.</source>
   <translation>가장자리 너머에는 길이 없으므로 넉 점으로 충분했습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>That stone had two liberties, so it is still there.</source>
   <translation>그 돌은 활로가 두 개였으므로 아직 잡히지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White can capture too. A group with one liberty left is in atari, like your stone on E5. Save it by adding a stone on that liberty.</source>
   <translation>백도 돌을 따낼 수 있습니다. E5의 내 돌처럼 활로가 하나만 남은 상태를 단수라고 합니다. 그 활로에 한 점을 더 놓아 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Your two stones have three liberties, and are out of atari.</source>
   <translation>내 두 점은 활로가 세 개가 되어 단수에서 벗어났습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Your stone on E1 is in atari, and running along the edge will not help. But the White stone next to it, on D1, is in atari too. Capture that one.</source>
   <translation>E1의 내 돌이 단수인데, 가장자리를 따라 달아나도 소용없습니다. 하지만 바로 옆 D1의 백돌도 단수입니다. 그 돌을 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Capturing gave your stone a new liberty. That is the second way out of atari.</source>
   <translation>따내고 나니 내 돌에 새 활로가 생겼습니다. 이것이 단수에서 벗어나는 두 번째 방법입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>You still had only one liberty.</source>
   <translation>활로가 여전히 하나뿐이었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White captures first.</source>
   <translation>백이 먼저 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>One kind of move is not allowed. White stones stand on all four sides of E5. Try to play there.</source>
   <translation>둘 수 없는 수도 있습니다. E5의 사방에 백돌이 있습니다. 그곳에 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A stone may not be left with no liberty, unless it captures something by that same move.</source>
   <translation>활로가 없어지는 자리에는 둘 수 없습니다. 다만 그 수로 상대 돌을 따낼 때는 예외입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Chasing stones</source>
   <translation>돌 몰기</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You are Black. This course takes you from your first games to about 10 kyu. It begins with the chase. A stone with two liberties can be put in atari from two sides, and it runs out by the other. White's stone on E2 has its liberties on F2 and E1. Drive it toward the edge.</source>
   <translation>내가 흑입니다. 이 과정은 첫 대국을 마친 분을 10급 정도까지 이끕니다. 돌 몰기부터 시작합니다. 활로가 둘인 돌은 두 방향에서 단수칠 수 있고, 돌은 남은 쪽으로 달아납니다. E2의 백돌은 활로가 F2, E1입니다. 가장자리 쪽으로 모세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs to the edge, and has two liberties. Give atari again.</source>
   <translation>백이 1선으로 달아나 활로가 둘입니다. 다시 단수치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White has one liberty left. Capture the stones.</source>
   <translation>백의 활로가 하나 남았습니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>The edge is a wall that works for you.</source>
   <translation>가장자리는 내 편이 되어 주는 벽입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You drove White away from the edge, into the open.</source>
   <translation>백을 가장자리가 아니라 넓은 곳으로 몰았습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is F2. The edge is a wall that works for you.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 F2에 둡니다. 가장자리는 내 편이 되어 주는 벽입니다.</translation>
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
   <translation>백이 달아납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Away from the edge, drive a stone toward your own stones. White's stone on E5 has its liberties on F5 and E4. You have stones waiting on D3 and E3.</source>
   <translation>가장자리에서 멀 때는 내 돌이 있는 쪽으로 모세요. E5의 백돌은 활로가 F5, E4입니다. D3, E3에 내 돌이 기다리고 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs into your stones, and has two liberties. Give atari again.</source>
   <translation>백이 내 돌에 부딪혀 활로가 둘입니다. 다시 단수치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Before you give atari, picture where the stone will run.</source>
   <translation>단수치기 전에 돌이 어디로 달아날지 그려 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is C4. Before you give atari, picture where the stone will run.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 C4에 둡니다. 단수치기 전에 돌이 어디로 달아날지 그려 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is F4. Before you give atari, picture where the stone will run.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 F4에 둡니다. 단수치기 전에 돌이 어디로 달아날지 그려 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You drove White toward White's own stones.</source>
   <translation>백을 백돌이 있는 쪽으로 몰았습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White's two stones on E4 and E5 have their liberties on F4 and E3, and friends on G3 and G4. Give atari from the side where the friends are.</source>
   <translation>E4, E5의 백 두 점은 활로가 F4, E3이고, G3, G4에 같은 편이 있습니다. 그 편이 있는 쪽에서 단수치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs, but still has only one liberty. Capture the stones.</source>
   <translation>백이 달아나도 활로는 여전히 하나입니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>An atari that also cuts is the strongest kind.</source>
   <translation>끊으면서 치는 단수가 가장 강력합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White joins the stones on the right, and is safe.</source>
   <translation>백이 오른쪽 돌과 이어져 안전해집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White's stones on D5 and F5 have two liberties each. Find the one move that puts both in atari.</source>
   <translation>D5, F5의 백돌은 활로가 각각 둘입니다. 둘 다 단수로 모는 한 수를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That is a double atari. Look for it whenever two groups are short of liberties.</source>
   <translation>양단수입니다. 활로가 적은 돌 무리가 둘 있으면 늘 노려 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>One atari at a time lets White join the two stones.</source>
   <translation>한쪽씩 단수치면 백이 두 점을 이어 버립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You are White. A capture need not start with atari. Black's stones on D2 and E2 have three liberties, but only one of them leads anywhere. Close that way.</source>
   <translation>내가 백입니다. 꼭 단수부터 쳐야 잡는 것은 아닙니다. D2, E2의 흑돌은 활로가 셋이지만 달아날 길은 하나뿐입니다. 그 길을 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black has only the edge left, and two liberties. Give atari.</source>
   <translation>흑에게는 1선만 남았고 활로는 둘입니다. 단수치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black has one liberty left. Capture the stones.</source>
   <translation>흑의 활로가 하나 남았습니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Block the way out first. The liberties on the edge can be filled later.</source>
   <translation>달아날 길부터 막으세요. 1선의 활로는 나중에 메워도 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black runs along the second line, toward the stone on H4.</source>
   <translation>흑이 2선을 따라 H4의 돌 쪽으로 달아납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Saving your stones</source>
   <translation>내 돌 살리기</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You are Black. Your two stones on D4 and D5 have just two liberties, E4 and D3. Do not wait for the atari. You have friends on F4 and G4: join them.</source>
   <translation>내가 흑입니다. D4, D5의 내 두 점은 활로가 E4, D3 둘뿐입니다. 단수를 맞을 때까지 기다리지 마세요. F4, G4의 내 돌과 이으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Joined stones share their liberties, and now you have plenty.</source>
   <translation>이어진 돌은 활로를 함께 쓰므로 이제 넉넉합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You ran away from your friends, and White cuts you off from them.</source>
   <translation>내 편과 먼 쪽으로 달아나서 백에게 끊겼습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Your stones are caught.</source>
   <translation>내 돌이 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your stone on E4 is in atari. Before you run, count the liberties that you would have, and look at the stones around you: White's on D4, E5 and F4.</source>
   <translation>E4의 내 돌이 단수에 몰렸습니다. 달아나기 전에 활로가 몇 개가 될지 세어 보고, 둘러싼 D4, E5, F4의 백돌도 살펴보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>The stone on F4 was in atari too. Capturing an attacker is often the best way out.</source>
   <translation>F4의 돌도 단수였습니다. 공격하는 돌을 따내는 것이 가장 좋은 탈출일 때가 많습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Running gave you only two liberties. White saves F4 with another atari, and chases you to the edge.</source>
   <translation>달아나도 활로가 둘뿐입니다. 백이 다시 단수치며 F4의 돌을 살리고, 내 돌을 가장자리로 몹니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White captures your stone.</source>
   <translation>백이 내 돌을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your stones on E2 and E3 have two liberties, F2 and E1. Adding a stone does not always add liberties. Count for each point what you would have afterwards.</source>
   <translation>E2, E3의 내 돌은 활로가 F2, E1 둘입니다. 돌을 보탠다고 늘 활로가 늘지는 않습니다. 각 자리에 두면 몇 개가 되는지 세어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You join the stones on D1 and C1, and have four liberties.</source>
   <translation>D1, C1의 돌과 이어져 활로가 넷이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That left you with one liberty. Putting your own stones in atari is called self-atari.</source>
   <translation>활로가 하나만 남았습니다. 스스로 단수에 몰리는 수를 자충이라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That saves your stones too. The usual move is E1. You join the stones on D1 and C1, and have four liberties.</source>
   <translation>그 수로도 내 돌이 삽니다. 보통은 E1에 둡니다. D1, C1의 돌과 이어져 활로가 넷이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Two of your stones are in atari, on D6 and on G1. Only one of them can get away. Do not throw good stones after a lost one. Choose H1 (A) or D5 (B).</source>
   <translation>D6, G1의 내 돌 둘이 단수에 몰렸습니다. 달아날 수 있는 것은 하나뿐입니다. 이미 잡힌 돌에 돌을 더 보태 주지 마세요. H1(A), D5(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That one had room to run, and a friend on C4.</source>
   <translation>그 돌은 달아날 자리가 있고 C4에 내 편도 있었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your two stones on the edge are still in atari, and now D6 is gone too.</source>
   <translation>1선의 내 두 점은 여전히 단수이고, 이제 D6의 돌까지 잡혔습니다.</translation>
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
   <translation>이 단계에서는 글자가 붙은 자리만 판정합니다. 그중 하나를 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You are White. Your stone on E5 is nearly shut in, with liberties on E4 and F5. But Black's stone on F4 is short of liberties too. Run with a threat.</source>
   <translation>내가 백입니다. E5의 내 돌은 거의 갇혔고 활로는 E4, F5입니다. 하지만 F4의 흑돌도 활로가 적습니다. 위협하면서 달아나세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That is atari on F4, so Black has no time to shut you in.</source>
   <translation>F4의 돌이 단수이므로 흑은 나를 가둘 틈이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are Black. In a ladder, every move is atari, and the runner never gets more than two liberties. Start one against White's stone on D4: play E4.</source>
   <translation>내가 흑입니다. 축에서는 매 수가 단수이고, 달아나는 돌은 활로가 둘을 넘지 못합니다. D4의 백돌을 축으로 몰아 봅시다. E4에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White has two liberties, C3 and D2. Stand in front of the running stones, so that they must turn.</source>
   <translation>백의 활로는 C3, D2 둘입니다. 달아나는 돌의 앞을 막아 방향을 꺾게 하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White turns to the left. Stand in front again.</source>
   <translation>백이 왼쪽으로 꺾습니다. 다시 앞을 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White turns down, and is near the edge. Go on.</source>
   <translation>백이 아래로 꺾어 가장자리에 가까워졌습니다. 계속하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>지그재그는 가장자리에서 끝납니다. 성립하는 축에서는 달아나지 마세요. 한 걸음마다 한 점씩 더 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is A1. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 A1에 둡니다. 지그재그는 가장자리에서 끝납니다. 성립하는 축에서는 달아나지 마세요. 한 걸음마다 한 점씩 더 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That makes it a ko, and you can do better.</source>
   <translation>그러면 패가 됩니다. 더 좋은 수가 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is A2. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 A2에 둡니다. 지그재그는 가장자리에서 끝납니다. 성립하는 축에서는 달아나지 마세요. 한 걸음마다 한 점씩 더 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is C1. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 C1에 둡니다. 지그재그는 가장자리에서 끝납니다. 성립하는 축에서는 달아나지 마세요. 한 걸음마다 한 점씩 더 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is D2. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 D2에 둡니다. 지그재그는 가장자리에서 끝납니다. 성립하는 축에서는 달아나지 마세요. 한 걸음마다 한 점씩 더 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>A stone in the path of a ladder breaks it. White's stone on E5 can be chased toward the lower right or the upper left, and White has another stone on G3. Choose E4 (A) or D5 (B).</source>
   <translation>축이 지나는 길에 돌이 있으면 축이 깨집니다. E5의 백돌은 우하 쪽으로도 좌상 쪽으로도 몰 수 있고, 백은 G3에도 돌이 있습니다. E4(A), D5(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White runs toward the upper left, where no help waits. Stand in front of the stones.</source>
   <translation>백이 도움 없는 좌상 쪽으로 달아납니다. 앞을 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder runs to the edge, and White is caught. Follow the path in your head before you start.</source>
   <translation>축이 가장자리까지 이어져 백이 잡힙니다. 몰기 전에 머릿속으로 길을 따라가 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder runs into G3, and White is out. That stone is a ladder breaker.</source>
   <translation>축이 G3의 돌에 닿아 백이 빠져나갑니다. 이런 돌을 축머리라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are White. Black has put your stone on E5 in atari, and hopes for a ladder. But you have a stone on G3, in its path. Run.</source>
   <translation>내가 백입니다. 흑이 E5의 내 돌을 단수쳐 축을 노립니다. 하지만 그 길목 G3에 내 돌이 있습니다. 달아나세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Black gives atari again. Keep running.</source>
   <translation>흑이 다시 단수칩니다. 계속 달아나세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>One more step joins your ladder breaker.</source>
   <translation>한 걸음만 더 가면 축머리와 이어집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are out, and the stones that chased you are full of cutting points. A ladder that fails is a disaster for the chaser.</source>
   <translation>탈출했습니다. 몰던 돌에는 끊기는 곳이 가득합니다. 안 되는 축을 몰면 크게 망합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are Black. A ladder also fails if the runner can put one of your stones in atari. White's G5 touches your stone on F5, and leaves it two liberties. Chase the stone on E5 the safe way. Choose E4 (A) or D5 (B).</source>
   <translation>내가 흑입니다. 달아나는 돌이 내 돌을 단수칠 수 있어도 축은 깨집니다. G5의 백돌이 붙어 있어 F5의 내 돌은 활로가 둘입니다. E5의 돌을 안전한 방향으로 모세요. E4(A), D5(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White must run toward the upper left, and your stones on that side all have liberties to spare.</source>
   <translation>백은 좌상 쪽으로 달아날 수밖에 없고, 그쪽의 내 돌은 모두 활로가 넉넉합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White's run put F5 in atari, and White captures it and is out.</source>
   <translation>백이 달아나면서 F5의 돌을 단수쳤고, 그것을 따내며 빠져나갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>On a larger board, follow the diagonal. White's stone on G7 can be chased toward the upper left or the lower right. White has stones on C6 and L3, and only one of them is in a ladder's path. Choose F7 (A) or G6 (B).</source>
   <translation>큰 판에서는 대각선을 따라가 보세요. G7의 백돌은 좌상 쪽으로도 우하 쪽으로도 몰 수 있습니다. C6, L3에 백돌이 있는데, 축의 길목에 있는 것은 하나뿐입니다. F7(A), G6(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder climbs through F8, E9 and D10, well clear of C6.</source>
   <translation>축은 F8, E9, D10 쪽으로 올라가며 C6의 돌과는 멀리 떨어져 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>This ladder goes down through H5, J4 and K3, and there it meets L3.</source>
   <translation>이 축은 H5, J4, K3 쪽으로 내려가다가 L3의 돌을 만납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You are Black. White's stone on E5 has two ways out, F5 and E4, and any ladder would run into White's stones in the lower right. Do not give atari. Find one point that stands in front of both ways.</source>
   <translation>내가 흑입니다. E5의 백돌은 나갈 길이 F5, E4 둘이고, 축으로 몰면 우하의 백돌에 닿습니다. 단수치지 말고, 두 길의 앞을 한꺼번에 막는 자리를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White tries one way out. Block it.</source>
   <translation>백이 한쪽 길로 나옵니다. 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White tries the other. Capture the stones.</source>
   <translation>백이 다른 길로 나옵니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>이것이 장문입니다. 멀리 있는 돌로는 깰 수 없으니, 축과 장문이 다 되면 장문을 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is E3. That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 E3에 둡니다. 이것이 장문입니다. 멀리 있는 돌로는 깰 수 없으니, 축과 장문이 다 되면 장문을 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>An atari only pushes White toward the stones in the lower right.</source>
   <translation>단수는 백을 우하의 돌 쪽으로 밀어 줄 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is F4. That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 F4에 둡니다. 이것이 장문입니다. 멀리 있는 돌로는 깰 수 없으니, 축과 장문이 다 되면 장문을 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White's two stones on E5 and F5 cut yours apart. Their liberties are D5 and E4, and White has help in the lower left. Catch them in a net.</source>
   <translation>E5, F5의 백 두 점이 내 돌을 끊고 있습니다. 활로는 D5, E4이고 좌하에 백의 원군이 있습니다. 장문으로 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White is in atari, and the last way out leads nowhere. Cutting stones are the best ones to capture, since that joins all of yours.</source>
   <translation>백은 단수이고 남은 길로도 나갈 수 없습니다. 끊고 있는 요석을 잡으면 내 돌이 모두 이어지므로 가장 좋습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is D4. Cutting stones are the best ones to capture, since that joins all of yours.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 D4에 둡니다. 끊고 있는 요석을 잡으면 내 돌이 모두 이어지므로 가장 좋습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Sometimes the net needs an atari first. Drive White's stone on E5 down beside your wall on D3 and D4, and then look for the net.</source>
   <translation>장문을 씌우기 전에 단수가 필요할 때도 있습니다. E5의 백돌을 D3, D4의 내 벽 옆으로 몰아 내린 다음 장문을 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White has two ways out, F4 and E3. Now cast the net.</source>
   <translation>백이 나갈 길은 F4, E3 둘입니다. 이제 장문을 씌우세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Whichever way White pushes, you block with atari.</source>
   <translation>백이 어느 쪽으로 나와도 단수로 막습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You drove White away from your wall, into the open.</source>
   <translation>백을 내 벽이 아니라 넓은 곳으로 몰았습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You are White. Black's stone on E5 has its liberties on E6 and F5, and hopes to reach the stones in the upper right. Catch it.</source>
   <translation>내가 백입니다. E5의 흑돌은 활로가 E6, F5이고, 우상의 돌에 닿으려 합니다. 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>The net closes both ways at once.</source>
   <translation>장문이 두 길을 한꺼번에 막습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>An atari only pushes Black toward the stones in the upper right.</source>
   <translation>단수는 흑을 우상의 돌 쪽으로 밀어 줄 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Black gets away.</source>
   <translation>흑이 달아납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: Black cannot get away. The usual move is F6. The net closes both ways at once.</source>
   <translation>그 수도 됩니다. 흑은 달아날 수 없습니다. 보통은 F6에 둡니다. 장문이 두 길을 한꺼번에 막습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You are Black. Two pairs of stones with a gap between them, like your D4 and E4 and your D6 and E6, are a bamboo joint. White has pushed into it at D5. Stay connected.</source>
   <translation>내가 흑입니다. D4, E4의 두 점과 D6, E6의 두 점처럼 한 칸을 사이에 두고 나란한 모양을 쌍립이라고 합니다. 백이 D5에 찔러 왔습니다. 연결을 지키세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>A bamboo joint has two ways to connect, so it needs no move until White takes one.</source>
   <translation>쌍립은 잇는 길이 둘이므로 백이 하나를 차지하기 전에는 둘 필요가 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White pushes through, and your stones are in two parts.</source>
   <translation>백이 뚫고 나와 내 돌이 둘로 갈라집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White's stone on E2 stands between your D2 and F2, and the way over the top is closed. Connect along the edge.</source>
   <translation>E2의 백돌이 D2, F2의 내 돌 사이에 있고 위쪽 길은 막혔습니다. 1선으로 이으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White tries to cut, but that stone has only one liberty. Capture it.</source>
   <translation>백이 끊으려 하지만 그 돌은 활로가 하나뿐입니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>On the edge, a cutting stone runs out of liberties. This is called connecting underneath.</source>
   <translation>1선에서는 끊는 돌의 활로가 모자랍니다. 이것을 건너기라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That connects too. The usual move is C1. On the edge, a cutting stone runs out of liberties. This is called connecting underneath.</source>
   <translation>그 수로도 이어집니다. 보통은 C1에 둡니다. 1선에서는 끊는 돌의 활로가 모자랍니다. 이것을 건너기라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White keeps your stones apart.</source>
   <translation>백이 내 돌을 갈라놓습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White goes down to the edge, and your stones are in two parts.</source>
   <translation>백이 1선으로 내려서서 내 돌이 둘로 갈라집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Your stones on D3, E4 and F5 make a diagonal line with two cutting points, E3 and F4. Guard both with one move.</source>
   <translation>D3, E4, F5의 내 돌은 대각선으로 놓여 있고 끊기는 곳이 E3, F4 둘입니다. 한 수로 둘 다 지키세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Two tiger's mouths at once: a White stone on E3 or F4 would be in atari.</source>
   <translation>양호구입니다. 백이 E3 또는 F4에 두면 바로 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You mended one cutting point, and White takes the other.</source>
   <translation>한 곳은 지켰지만 백이 다른 곳을 끊습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White has cut at E2, between your D2 and E3. The best way to connect is to capture the stone that cuts.</source>
   <translation>백이 D2, E3의 내 돌 사이를 E2에서 끊었습니다. 끊은 돌을 잡는 것이 가장 좋은 연결입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White can only run to the edge. With the cutting stone caught, your stones are as good as joined.</source>
   <translation>백은 1선으로 달아날 수밖에 없습니다. 끊은 돌이 잡혔으니 내 돌은 이어진 것과 같습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You are White. Your stones on D4 and F4 have two liberties each, and Black threatens a double atari. Take that point away.</source>
   <translation>내가 백입니다. D4, F4의 내 돌은 활로가 각각 둘이고, 흑이 양단수를 노립니다. 그 자리를 없애세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>The other side's best point is often yours too.</source>
   <translation>상대의 급소가 곧 나의 급소일 때가 많습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That saves your stones too. The usual move is E4. The other side's best point is often yours too.</source>
   <translation>그 수로도 내 돌이 삽니다. 보통은 E4에 둡니다. 상대의 급소가 곧 나의 급소일 때가 많습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That is a double atari, and you lose one of the stones.</source>
   <translation>양단수를 맞아 한 점을 잃습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are Black. Two stones that touch diagonally can be cut if you hold one of the two points between them. White has D5 and E4, and you have D4, with help on G5 and F7. Cut.</source>
   <translation>내가 흑입니다. 대각선으로 닿은 두 돌은, 그 사이의 두 자리 중 하나에 내 돌이 있으면 끊을 수 있습니다. 백돌은 D5, E4에 있고, 내 돌은 D4에 있으며 G5, F7에 원군이 있습니다. 끊으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White now has two groups, and each needs eyes of its own.</source>
   <translation>이제 백은 두 무리로 나뉘어 각각 따로 눈을 내야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That only threatened to cut, and White is glad to connect. Never peep where you can cut.</source>
   <translation>끊겠다고 위협만 했으니 백은 기꺼이 잇습니다. 끊을 수 있는 곳은 들여다보지 마세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White connects, and has one strong group.</source>
   <translation>백이 이어서 튼튼한 한 무리가 되었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are White. Your stone on E2 stands between Black's D2 and F2, but they are not cut yet. Stop Black from connecting underneath.</source>
   <translation>내가 백입니다. E2의 내 돌이 D2, F2의 흑돌 사이에 있지만 아직 끊은 것은 아닙니다. 흑이 건너가지 못하게 하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Going straight down to the edge is called a descent. Now Black has two groups, and each needs its own eyes.</source>
   <translation>가장자리로 곧게 내려가는 수를 내려서기라고 합니다. 이제 흑은 두 무리가 되어 따로 눈을 내야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That cuts too. The usual move is E1. Going straight down to the edge is called a descent. Now Black has two groups, and each needs its own eyes.</source>
   <translation>그 수로도 끊깁니다. 보통은 E1에 둡니다. 가장자리로 곧게 내려가는 수를 내려서기라고 합니다. 이제 흑은 두 무리가 되어 따로 눈을 내야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Black connects underneath.</source>
   <translation>흑이 건너갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are Black. White's stones on D5 and F5 are a one-point jump apart, and you have stones on both sides of them. Push into the gap from E6, and then cut.</source>
   <translation>내가 흑입니다. D5, F5의 백돌은 한 칸 떨어져 있고 그 위아래에 내 돌이 있습니다. E6에서 틈으로 나간 다음 끊으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White blocks, and has two cutting points, D4 and F4.</source>
   <translation>백이 막았지만 끊기는 곳이 D4, F4 둘입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Push, then cut. White could not guard both points.</source>
   <translation>나가서 끊기입니다. 백은 두 곳을 다 지킬 수 없었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White's stones on D4 and F4 are a one-point jump apart. Your walls run from C2 to G2 and from C6 to G6, and touch neither of them. Play right between the two stones.</source>
   <translation>D4, F4의 백돌은 한 칸 떨어져 있습니다. 내 벽은 C2부터 G2까지와 C6부터 G6까지에 있고 백돌에 닿아 있지 않습니다. 두 돌의 바로 사이에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White gives atari from above. Save your stone.</source>
   <translation>백이 위에서 단수칩니다. 내 돌을 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White can mend only one of two cutting points. Take the other.</source>
   <translation>백은 끊기는 두 곳 중 하나만 이을 수 있습니다. 다른 곳을 끊으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>A move between two stones is called a wedge. It works when you have help nearby.</source>
   <translation>두 돌 사이에 두는 수를 끼움이라고 합니다. 가까이에 원군이 있을 때 통합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Now White cannot be cut.</source>
   <translation>이제 백을 끊을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White's stone on E2 is linked to F3 only diagonally. Cut it off and capture it.</source>
   <translation>E2의 백돌은 F3의 돌과 대각선으로만 닿아 있습니다. 끊어서 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White puts your cutting stone in atari, but you are a move ahead. Capture.</source>
   <translation>백이 끊은 돌을 단수치지만 내가 한 수 빠릅니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Count the liberties of both stones before you cut.</source>
   <translation>끊기 전에 양쪽 돌의 활로를 세어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That works too: White cannot get away. The usual move is E1. Count the liberties of both stones before you cut.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 E1에 둡니다. 끊기 전에 양쪽 돌의 활로를 세어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>Snapback</source>
   <translation>환격</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You are Black. A clever local move is called a tesuji, and many of them give up a stone. White's stones on E2 and F2 have two liberties, E1 and F1. Play where White would connect, although White can capture you there.</source>
   <translation>내가 흑입니다. 부분전의 묘한 수를 맥이라고 하며, 돌을 버리는 맥이 많습니다. E2, F2의 백돌은 활로가 E1, F1 둘입니다. 따내일 자리이지만 백이 이으려는 곳에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>White takes one stone, and is left with one liberty. Capture.</source>
   <translation>백이 한 점을 따냈지만 활로가 하나만 남았습니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>One stone for three. It is no ko, because you take more than one stone back.</source>
   <translation>한 점을 주고 석 점을 잡았습니다. 두 점 이상을 되따내므로 패가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>An atari from that side just makes White connect.</source>
   <translation>그쪽에서 단수치면 백이 이어 버릴 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>The same shape turns up in the centre. White's stones on E5 and F5 have their liberties on E4 and F4. Capture them.</source>
   <translation>같은 모양은 중앙에도 나옵니다. E5, F5의 백돌은 활로가 E4, F4입니다. 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Look for a snapback whenever stones have two liberties side by side.</source>
   <translation>활로 둘이 나란히 있는 돌을 보면 환격을 찾아보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Your stone on E1 is in atari. White's stones on E2 and F2 have two liberties, F1 and G2. Ask what would happen if White took your stone, before you save it.</source>
   <translation>E1의 내 돌이 단수입니다. E2, F2의 백돌은 활로가 F1, G2 둘입니다. 내 돌을 살리기 전에, 백이 그것을 따내면 어떻게 될지 생각해 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Your stone needed no saving. It was the bait of a snapback.</source>
   <translation>내 돌은 살릴 필요가 없었습니다. 환격의 미끼였습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You saved one stone, and White's two run out to their friends.</source>
   <translation>한 점은 살렸지만 백 두 점이 제 편 쪽으로 달아납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You are White. Now see it coming. Your stones on D2 and E2 have their liberties on D1 and E1, and your friends are on F1 and G1. Save the two stones.</source>
   <translation>내가 백입니다. 이번에는 미리 알아채 보세요. D2, E2의 내 돌은 활로가 D1, E1이고, F1, G1에 내 편이 있습니다. 두 점을 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You connect on the very point where Black would have given up a stone.</source>
   <translation>흑이 먹여치려던 바로 그 자리를 이었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>That is self-atari, and Black captures three stones.</source>
   <translation>자충이 되어 흑이 석 점을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>That is a snapback. If you take the stone at D1, Black takes three.</source>
   <translation>환격입니다. D1에 두어 그 돌을 따내면 흑이 석 점을 되따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Dead and living shapes</source>
   <translation>죽는 궁도와 사는 궁도</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Life and death</source>
   <translation>사활</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are Black. The empty points inside a group are its eye space. Three in a row live or die by who plays first. Four in a row are alive. Yours run from C1 to F1, and White has tried D1. Answer it.</source>
   <translation>내가 흑입니다. 돌 무리 안의 빈자리를 궁도라고 합니다. 직삼궁은 누가 먼저 두느냐에 생사가 갈리고, 직사궁은 살아 있습니다. 내 궁도는 C1부터 F1까지이고 백이 D1에 두었습니다. 응수하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Four in a row have two middle points. White takes one and you take the other, so there is an eye on each side.</source>
   <translation>직사궁은 가운데 자리가 둘입니다. 백이 하나를 두면 내가 다른 하나를 두어 양쪽에 눈이 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White has both middle points, and you can make only one eye.</source>
   <translation>백이 가운데 두 자리를 다 차지해 눈을 하나밖에 낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Four points in a square are dead, even if their owner plays first. White had such a square in the lower left corner, and has played B2. That leaves A2, A1 and B1. Kill the group.</source>
   <translation>정사궁은 주인이 먼저 두어도 죽습니다. 좌하귀의 백이 정사궁이었고 B2에 두었습니다. 남은 자리는 A2, A1, B1입니다. 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Any move in a square of four leaves a bent three, and you take its middle.</source>
   <translation>정사궁은 어디에 두어도 곡삼궁이 남으니, 그 가운데에 치중하면 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White makes two eyes, and lives.</source>
   <translation>백이 두 눈을 내고 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Many shapes have one vital point, which decides life and death. It is the point that touches the most others. Your eye space is a cross of five: E1, D2, E2, F2 and E3. Live.</source>
   <translation>많은 궁도에는 생사를 가르는 급소가 하나 있습니다. 다른 자리와 가장 많이 닿는 곳입니다. 내 궁도는 E1, D2, E2, F2, E3의 십자 오궁입니다. 사세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>The centre of the cross divides it into four eyes.</source>
   <translation>십자의 한가운데에 두면 눈이 넷으로 나뉩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes the vital point, and you can make only one eye.</source>
   <translation>백이 급소를 차지해 눈을 하나밖에 낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White's eye space is a square with a tail: D1, D2, E1 and E2, and then F1. It is called the bulky five. Kill the group.</source>
   <translation>백의 궁도는 네모에 꼬리가 달린 모양으로 D1, D2, E1, E2, 그리고 F1입니다. 오궁도화라고 합니다. 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>That point touches three others. However White plays now, there is only one eye.</source>
   <translation>그 자리는 세 곳과 닿아 있습니다. 이제 백이 어떻게 두어도 눈은 하나뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White takes the vital point, and lives.</source>
   <translation>백이 급소를 차지해 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are White. Six points in a rectangle on the side are alive, if you answer. Yours run from D1 to F2, and Black has played E2.</source>
   <translation>내가 백입니다. 변의 직사각형 육궁은 제대로 받으면 삽니다. 내 궁도는 D1부터 F2까지이고 흑이 E2에 두었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Like four in a row, the rectangle has two middle points, and you need one of them.</source>
   <translation>직사궁처럼 직사각형에도 가운데 자리가 둘이고, 그중 하나를 차지해야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Black has both middle points, and you can make only one eye.</source>
   <translation>흑이 가운데 두 자리를 다 차지해 눈을 하나밖에 낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are Black. One shape of six points can be killed anywhere: the flower six. White's is the square of E1, F1, E2 and F2, with D2 and E3 added. Find its vital point.</source>
   <translation>내가 흑입니다. 육궁 가운데 어디서나 잡히는 모양이 하나 있습니다. 매화육궁입니다. 백의 궁도는 E1, F1, E2, F2의 네모에 D2, E3 두 자리가 붙은 모양입니다. 급소를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>That point touches four others. Larger eye spaces with solid walls are nearly always alive.</source>
   <translation>그 자리는 네 곳과 닿아 있습니다. 이보다 넓고 벽에 흠이 없는 궁도는 거의 다 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Making life</source>
   <translation>살기</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are Black. To live, first try to make your eye space larger. Your five stones run from A2 to E2, and the edge under them is open at the right.</source>
   <translation>내가 흑입니다. 살려면 먼저 궁도를 넓혀 보세요. 내 다섯 점은 A2부터 E2까지이고, 그 아래 1선은 오른쪽이 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>The descent gives you four in a row, from A1 to D1.</source>
   <translation>내려서면 A1부터 D1까지 직사궁이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>That made only three in a row, and White takes the middle.</source>
   <translation>직삼궁밖에 되지 않아 백이 가운데에 치중합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>That lives too. The usual move is E1. The descent gives you four in a row, from A1 to D1.</source>
   <translation>그 수로도 삽니다. 보통은 E1에 둡니다. 내려서면 A1부터 D1까지 직사궁이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>White bends around your stones, and your space is too small for two eyes.</source>
   <translation>백이 젖혀 와서 궁도가 두 눈을 내기에 너무 좁아집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>When the space cannot be made large enough, divide it. Your corner group has A3, A2, A1, B1 and C1. Make one eye at once, in a way that leaves room for a second.</source>
   <translation>궁도를 충분히 넓힐 수 없으면 나누세요. 귀의 내 돌 무리에는 A3, A2, A1, B1, C1 자리가 있습니다. 두 번째 눈의 여지를 남기면서 한 눈을 바로 내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>C1 is one eye. White pushes in from above: make the other.</source>
   <translation>C1에 한 눈이 났습니다. 백이 위에서 들어옵니다. 다른 눈을 내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>The points next to the corner, like B1 and A2, are very often the vital ones.</source>
   <translation>B1, A2처럼 귀의 꼭짓점 옆, 곧 2의 1 자리가 급소일 때가 아주 많습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now you cannot make two eyes.</source>
   <translation>이제 두 눈을 낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Four points bent around the corner are not safe: White can make it a ko.</source>
   <translation>귀를 끼고 굽은 사궁은 안전하지 않습니다. 백이 패를 낼 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Your stone on F1 is in atari. Your group on the second line also holds A1, B1 and C1. Decide what matters most.</source>
   <translation>F1의 내 돌이 단수입니다. 2선의 내 돌 무리에는 A1, B1, C1 자리도 있습니다. 무엇이 가장 중요한지 판단하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>A1 and C1 are two eyes. White may have the one stone.</source>
   <translation>A1, C1에 두 눈이 났습니다. 한 점은 백에게 주어도 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You saved one stone, and lost the whole group.</source>
   <translation>한 점을 살리고 전체를 잃었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are White. Your eye space is D1, E1, F1, E2 and F2, and your stones on G1 and G2 are not joined to the rest. Find the vital point.</source>
   <translation>내가 백입니다. 내 궁도는 D1, E1, F1, E2, F2이고, G1, G2의 내 돌은 나머지와 이어져 있지 않습니다. 급소를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>D1 is one eye, and Black cannot stop a second.</source>
   <translation>D1에 한 눈이 났고, 흑은 두 번째 눈을 막을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You connected, but left a shape with a vital point, and Black takes it.</source>
   <translation>잇기는 했지만 급소가 있는 궁도가 남아 흑이 치중합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are Black. You have one real eye, on D2. The other, on E3, depends on its four diagonal points: away from the edge, an eye is false if the other side holds two of them. White holds D4 already.</source>
   <translation>내가 흑입니다. D2에 진짜 눈이 하나 있습니다. E3의 눈은 대각선 네 자리에 달려 있습니다. 가장자리가 아닌 곳에서는 그중 둘을 상대가 차지하면 옥집입니다. 백은 이미 D4에 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Now three of the four are yours, and the eye is real.</source>
   <translation>이제 넷 중 셋이 내 것이어서 진짜 눈입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>White holds two diagonal points. E4 is in atari, and the eye is false.</source>
   <translation>백이 대각선 두 자리를 차지했습니다. E4의 돌은 단수이고 눈은 옥집입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are Black. White has a real eye on F2, and hopes for another on E3. You hold one of its diagonal points, F4. Make that eye false.</source>
   <translation>내가 흑입니다. 백은 F2에 진짜 눈이 있고 E3에 또 하나를 내려 합니다. 그 대각선 자리 중 F4에는 내 돌이 있습니다. 그 눈을 옥집으로 만드세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>E4 is in atari, and White could save it only by filling the eye.</source>
   <translation>E4의 돌은 단수이고, 백이 살리려면 눈을 메워야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>To kill, first make the eye space smaller from outside, and then take the vital point. White's five stones run from A2 to E2, and the edge under them is open at the right.</source>
   <translation>잡으려면 먼저 바깥에서 궁도를 좁히고 그다음 급소에 두세요. 백 다섯 점은 A2부터 E2까지이고, 그 아래 1선은 오른쪽이 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White blocks, and has three in a row left. Finish it.</source>
   <translation>백이 막아 직삼궁이 남았습니다. 마무리하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>A move that bends around the other side's stones is a hane. A proverb says: there is death in the hane.</source>
   <translation>상대의 돌을 감싸며 꺾는 수를 젖힘이라고 합니다. 죽음은 젖힘에 있다는 격언이 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now White cannot be killed.</source>
   <translation>이제 백을 잡을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>That kills too. The usual move is E1. A move that bends around the other side's stones is a hane. A proverb says: there is death in the hane.</source>
   <translation>그 수로도 잡습니다. 보통은 E1에 둡니다. 상대의 돌을 감싸며 꺾는 수를 젖힘이라고 합니다. 죽음은 젖힘에 있다는 격언이 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White makes four in a row, and lives.</source>
   <translation>백이 직사궁을 만들어 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White's corner group has A3, A2, A1, B1 and C1. Kill it outright, with no ko.</source>
   <translation>귀의 백돌 무리에는 A3, A2, A1, B1, C1 자리가 있습니다. 패 없이 그냥 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>First from outside, then the vital point. Try that order before any other.</source>
   <translation>먼저 바깥에서, 그다음 급소입니다. 이 순서부터 읽어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>That kills too. The usual move is A3. First from outside, then the vital point. Try that order before any other.</source>
   <translation>그 수로도 잡습니다. 보통은 A3에 둡니다. 먼저 바깥에서, 그다음 급소입니다. 이 순서부터 읽어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are White. Black's group on the lower side hopes for one eye on D1, and another around E2 and F2. It is open at both ends, C1 and G1. Only one of the two hanes kills.</source>
   <translation>내가 백입니다. 하변의 흑돌 무리는 D1에 한 눈, E2, F2 부근에 또 한 눈을 내려 합니다. 양 끝 C1, G1 자리가 열려 있습니다. 두 젖힘 중 하나만 잡는 수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>The hane takes away the eye on D1, and the rest makes only one.</source>
   <translation>젖힘으로 D1의 눈이 없어지고, 나머지에서는 한 눈만 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>Black makes a real eye on D1, and still has one on the right.</source>
   <translation>흑이 D1에 진짜 눈을 내고, 오른쪽에도 한 눈이 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Now Black cannot be killed.</source>
   <translation>이제 흑을 잡을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are Black. Sometimes nothing can be gained from outside, and you must start within. White's corner holds A1, B1, C1, B2 and C2, and the stone on A2 is not joined to the rest. Kill the group.</source>
   <translation>내가 흑입니다. 바깥에서 얻을 것이 없어 안에서부터 시작해야 할 때도 있습니다. 백의 귀에는 A1, B1, C1, B2, C2 자리가 있고, A2의 돌은 나머지와 이어져 있지 않습니다. 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>A stone put straight onto the vital point is called a placement.</source>
   <translation>급소에 바로 놓는 수를 치중이라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>The ten keys</source>
   <translation>열 개의 키</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>The whole game can be played by keyboard, and by ear. The arrow keys walk the board, and Enter plays. F reads the stones around you, row by row. Use it to find the last liberty of the White stone on C3. Then type that point, its letter and its number, and press Enter.</source>
   <translation>대국 전체를 키보드와 귀만으로 둘 수 있습니다. 화살표 키로 판 위를 움직이고 Enter로 둡니다. F는 주변의 돌을 한 줄씩 읽어 줍니다. 이것으로 C3에 있는 백 돌의 마지막 활로를 찾으세요. 그런 다음 그 자리의 글자와 숫자를 입력하고 Enter를 누르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>A typed move is quicker than a walk. L tells the last move, and M repeats the last message.</source>
   <translation>입력해서 두는 것이 움직여 가는 것보다 빠릅니다. L은 마지막 수를 알려 주고, M은 마지막 메시지를 다시 들려줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>V gives an overview of the board. D describes the group that you are on. U lists all the groups, and Enter in that list takes you to one. One White group is in atari. Find it, and capture it.</source>
   <translation>V는 판 전체의 개요를 알려 줍니다. D는 지금 있는 곳의 돌 무리를 설명합니다. U는 모든 돌 무리의 목록을 열고, 목록에서 Enter를 누르면 그곳으로 갑니다. 백 돌 무리 하나가 단수입니다. 찾아서 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>Those are the keys that matter most. F1 lists them, and all the others.</source>
   <translation>이것이 가장 중요한 키들입니다. F1 키를 누르면 이 키들과 나머지 키가 모두 나옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are Black. A throw-in is a stone that you give up in order to spoil the other side's shape. White has one eye on A1, and hopes for a second from C1 and D1. The stone on E1 is not yet joined to the rest.</source>
   <translation>내가 흑입니다. 먹여치기는 상대의 모양을 망가뜨리려고 돌을 버리는 수입니다. 백은 A1에 한 눈이 있고 C1, D1에서 또 하나를 내려 합니다. E1의 돌은 아직 나머지와 이어져 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White captures, but D1 is a false eye: you can put E1 in atari whenever you like.</source>
   <translation>백이 따내지만 D1 자리는 옥집입니다. E1의 돌을 언제든 단수칠 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The atari makes White connect, and C1 becomes a real eye.</source>
   <translation>단수치면 백이 이어서 C1에 진짜 눈이 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are White. Black has one eye on D1, and hopes for a second from D3 and E3. You hold F4 and F2, on either side of Black's stone on F3. Kill the group.</source>
   <translation>내가 백입니다. 흑은 D1에 한 눈이 있고 D3, E3에서 또 하나를 내려 합니다. F3의 흑돌 양옆 F4, F2에는 내 돌이 있습니다. 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Black captures, but you hold two diagonal points of E3, so that eye is false.</source>
   <translation>흑이 따내지만 E3의 대각선 두 자리가 내 것이어서 그 눈은 옥집입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The atari makes Black connect, and D3 becomes a real eye.</source>
   <translation>단수치면 흑이 이어서 D3에 진짜 눈이 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are Black. Stones that are short of liberties cannot always connect. White's D2, E2 and E1 have two liberties, F2 and D1, and the stone on C1 has only B1 and D1. Give atari from outside.</source>
   <translation>내가 흑입니다. 활로가 모자란 돌은 잇지 못할 때가 있습니다. D2, E2, E1의 백돌은 활로가 F2, D1 둘이고, C1의 돌도 B1, D1뿐입니다. 바깥에서 단수치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White connects, but is still in atari. Capture the stones.</source>
   <translation>백이 이었지만 여전히 단수입니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>This is called connect and die. White should have given up the three stones.</source>
   <translation>이것을 촉촉수라고 합니다. 백은 석 점을 버렸어야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>That works too: White cannot get away. The usual move is F2. If White then connects at D1, you capture at B1. This is called connect and die.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 F2에 둡니다. 그때 백이 D1에 이으면 B1에 두어 따냅니다. 이것을 촉촉수라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White's four stones from D2 to F1 have three liberties: D1, E1 and G1. They hope to join C1 and B2. A throw-in takes away a liberty, and brings about connect and die.</source>
   <translation>D2부터 F1까지의 백 넉 점은 활로가 D1, E1, G1 셋이고, C1, B2의 돌과 이으려 합니다. 먹여치면 활로가 하나 줄어 촉촉수가 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White captures, and has filled one of those liberties. Now give atari from outside.</source>
   <translation>백이 따내면서 활로 하나를 스스로 메웠습니다. 이제 바깥에서 단수치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The stone that you gave up won you the one move that you needed.</source>
   <translation>버린 돌 하나로 꼭 필요한 한 수를 벌었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>That works too: White cannot get away. The usual move is G1. The stone that you gave up won you the one move that you needed.</source>
   <translation>그 수도 됩니다. 백은 달아날 수 없습니다. 보통은 G1에 둡니다. 버린 돌 하나로 꼭 필요한 한 수를 벌었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Without the throw-in, White has time to connect.</source>
   <translation>먹여치지 않으면 백이 이을 여유가 생깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You are Black. In a capturing race, two groups without eyes surround each other. Yours, from D1 to D3, has three liberties on its left. White's, from E1 to E3, has three on its right. With equal liberties, whoever plays first wins.</source>
   <translation>내가 흑입니다. 수상전은 눈 없는 두 돌 무리가 서로 둘러싼 싸움입니다. D1부터 D3까지의 내 돌은 왼쪽에 활로가 셋, E1부터 E3까지의 백돌은 오른쪽에 셋 있습니다. 수가 같으면 먼저 두는 쪽이 이깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>White has two liberties to your three. Keep filling, and you capture one move ahead.</source>
   <translation>백은 두 수, 나는 세 수입니다. 계속 메우면 한 수 먼저 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Now you cannot win the race.</source>
   <translation>이제 수상전을 이길 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Your stones from D1 to D3 and White's five beside them have two outside liberties each, and share one more, E1. White's outside liberties are G1 and G2. The order matters.</source>
   <translation>D1부터 D3까지의 내 돌과 그 옆의 백 다섯 점은 바깥 활로가 각각 둘이고 E1 자리를 함께 씁니다. 백의 바깥 활로는 G1, G2입니다. 순서가 중요합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>White fills one of yours. Go on.</source>
   <translation>백도 내 활로를 하나 메웁니다. 계속하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Fill the outside liberties first, and the shared ones last.</source>
   <translation>바깥 공배부터 메우고 안 공배는 마지막에 메우세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>The shared liberty was your own too. Now White is a move ahead.</source>
   <translation>안 공배는 내 활로이기도 했습니다. 이제 백이 한 수 빠릅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Count before you start. Your stones from D3 to E1 have two liberties, C3 and D4. White's from F1 to F3 have three. If you are behind, look for a move that gains more than one liberty.</source>
   <translation>시작하기 전에 수를 세세요. D3부터 E1까지의 내 돌은 활로가 C3, D4 둘이고, F1부터 F3까지의 백돌은 셋입니다. 수가 모자라면 활로를 둘 이상 늘리는 수를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You went from two liberties to four. Now it is three against three, and your move.</source>
   <translation>두 수가 네 수로 늘었습니다. 이제 세 수 대 세 수이고 내 차례입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You stay a move ahead to the end.</source>
   <translation>끝까지 내가 한 수 빠릅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You were a liberty behind, and White wins by one move.</source>
   <translation>한 수가 모자라 백이 한 수 차로 이깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You are White. Your four stones have their liberties on C1 and D1. Black's four, from E3 to F1, have theirs on E1 and G1. Give atari with a stone that cannot be captured.</source>
   <translation>내가 백입니다. 내 넉 점은 활로가 C1, D1입니다. E3부터 F1까지의 흑 넉 점은 E1, G1입니다. 따내이지 않을 돌로 단수치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Black puts you in atari, but it is your move. Capture.</source>
   <translation>흑도 단수치지만 내 차례입니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Approach from the side where your own stones are strong.</source>
   <translation>내 돌이 튼튼한 쪽에서 조여 가세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Your stone had only one liberty. Black captures it with atari, and wins the race.</source>
   <translation>내 돌은 활로가 하나뿐이었습니다. 흑이 그것을 따내며 단수쳐 수상전을 이깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You are Black. A race that you cannot win may still be a draw. Your stones from C1 to D3 share two liberties with White's, D1 and D2, and have no others. White has one more, on G2. Save your stones.</source>
   <translation>내가 흑입니다. 이길 수 없는 수상전도 비길 수는 있습니다. C1부터 D3까지의 내 돌은 백돌과 D1, D2 두 활로를 함께 쓰고 다른 활로는 없습니다. 백은 G2에 하나 더 있습니다. 내 돌을 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Now whoever fills a shared liberty is captured. Both groups live, in seki.</source>
   <translation>이제 안 공배를 메우는 쪽이 잡힙니다. 양쪽 모두 빅으로 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>That is self-atari, and White captures.</source>
   <translation>자충이 되어 백이 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White could afford to fill a shared liberty, thanks to G2. You are in atari.</source>
   <translation>백은 G2의 활로 덕분에 안 공배를 메울 수 있었습니다. 내 돌이 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Your stones from C1 to D3 and White's from E1 to F3 share D1 and D2, and have no other liberties. White has played far away, at C6. Do what is best for your stones.</source>
   <translation>C1부터 D3까지의 내 돌과 E1부터 F3까지의 백돌은 D1, D2 자리를 함께 쓰고 다른 활로는 없습니다. 백은 멀리 C6에 두었습니다. 내 돌에 가장 좋은 길을 택하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>A seki needs no move. Leave it alone until the game ends.</source>
   <translation>빅에는 손댈 필요가 없습니다. 끝날 때까지 그대로 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White has three stones inside your group, on D1, D2 and E1. Your last liberties are D3, E2 and F1. White wants to grow those stones into a dead shape, and make you capture it. Live.</source>
   <translation>내 돌 무리 안 D1, D2, E1에 백 석 점이 있습니다. 내 남은 활로는 D3, E2, F1입니다. 백은 그 돌을 죽는 궁도 모양으로 키워 따내게 하려 합니다. 사세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>It is seki. If White adds a stone now, you capture four in a bent row, and that is a living shape.</source>
   <translation>빅입니다. 백이 한 점을 더 두면 곡사궁 모양으로 따내게 되고, 그것은 사는 궁도입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White makes a square of four, and can go on to the bulky five. You will get only one eye.</source>
   <translation>백이 정사궁 모양을 만들고 오궁도화까지 키울 수 있습니다. 눈은 하나만 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Seki can also take away territory. White's group on the lower edge holds five points in a row, and you have stones on D1 and F1 among them. You cannot kill it, but you can leave it with nothing.</source>
   <translation>빅으로 집을 없앨 수도 있습니다. 하변의 백돌 무리는 한 줄로 다섯 자리를 둘러쌌고, 그 안 D1, F1에 내 돌이 있습니다. 잡을 수는 없지만 집을 없앨 수는 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>It is seki. If White gives atari, you capture first. Your three stones live, and White has no territory.</source>
   <translation>빅입니다. 백이 단수치면 내가 먼저 따냅니다. 내 석 점은 살고 백은 집이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White makes two eyes, and your stones inside are dead.</source>
   <translation>백이 두 눈을 내고, 안의 내 돌은 죽습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You are White. Your group on the second line holds the five points from A1 to E1, and Black has stones on B1 and D1. Do not settle for seki.</source>
   <translation>내가 백입니다. 2선의 내 돌 무리는 A1부터 E1까지 다섯 자리를 둘러쌌고, B1, D1에 흑돌이 있습니다. 빅으로 만족하지 마세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You have an eye on each side, and both Black stones are dead.</source>
   <translation>양쪽에 눈이 나고 흑 두 점은 모두 죽었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Black makes it seki. You live, but with no territory.</source>
   <translation>흑이 빅을 만듭니다. 살기는 하지만 집이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Fighting a ko</source>
   <translation>패싸움</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You are Black. A ko is better than dying. White has played B1, inside your corner group, which has only A2, A1 and C1 left. Find the move that keeps your hopes alive.</source>
   <translation>내가 흑입니다. 그냥 죽는 것보다는 패가 낫습니다. 백이 귀의 내 돌 무리 안 B1에 두었고, 남은 자리는 A2, A1, C1뿐입니다. 희망을 잇는 수를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes your stone, and it is a ko. If you win it, you live.</source>
   <translation>백이 내 돌을 따내 패가 됩니다. 패를 이기면 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has taken the ko at A2, and your six stones in the lower left are in atari. You need a ko threat: a move that will cost White more than the ko is worth, unless White answers. White's group at the top has four in a row, from E9 to H9. Choose J3 (A) or F9 (B).</source>
   <translation>백이 A2에서 패를 따내 좌하귀의 내 여섯 점이 단수입니다. 팻감이 필요합니다. 백이 받지 않으면 패보다 큰 손해를 보는 수여야 합니다. 위쪽 백돌 무리는 E9부터 H9까지 직사궁입니다. J3(A), F9(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You threatened to kill eight stones, so White answers. Now take the ko back at A1.</source>
   <translation>여덟 점을 잡겠다는 위협이어서 백이 받습니다. 이제 A1에서 패를 되따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now White needs a threat. Count the threats of both sides before you start a ko.</source>
   <translation>이제 백에게 팻감이 필요합니다. 패를 걸기 전에 양쪽의 팻감을 세어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That threatened only a few points. White ignores it, and ends the ko by capturing your group.</source>
   <translation>몇 집짜리 위협일 뿐입니다. 백은 받지 않고 내 돌 무리를 따내 패를 해소합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You have taken the ko back, and White has played J4 as a threat, to push into your area on the right. Compare that with the life of your group in the lower left, where White's B1 is in atari. Choose C1 (A) or J5 (B).</source>
   <translation>내가 패를 되따내자 백이 J4에 팻감을 써서 오른쪽 내 집으로 밀고 들어오려 합니다. 이것을 좌하귀 내 돌 무리의 생사와 견주어 보세요. 그곳 B1의 백돌은 단수입니다. C1(A), J5(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You end the ko, and your group lives. Answer a threat only if it is larger than the ko.</source>
   <translation>패를 해소해 내 돌 무리가 삽니다. 팻감은 패보다 클 때만 받으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You saved a few points, and White takes the ko again. Your group is back in atari.</source>
   <translation>몇 집은 지켰지만 백이 다시 패를 따냅니다. 내 돌 무리는 또 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has a rectangle of six in the corner, from A1 to C2, and one outside liberty, on E2. On the side that shape would be alive. In the corner you can make a ko. Start next to the corner point.</source>
   <translation>백은 귀에 A1부터 C2까지 직사각형 육궁이 있고 바깥 활로는 E2 하나입니다. 변이라면 산 모양이지만 귀에서는 패를 낼 수 있습니다. 귀의 꼭짓점 옆에서 시작하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes the other middle point. Stop White from making an eye on C2.</source>
   <translation>백이 다른 가운데 자리를 차지합니다. C2에 눈을 내지 못하게 하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White throws in a stone, and your two are in atari. Capture.</source>
   <translation>백이 먹여쳐 내 두 점이 단수입니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That was a ko capture for the life of the group. White needs a threat before taking back.</source>
   <translation>돌 무리의 생사가 걸린 패를 따냈습니다. 백은 팻감을 써야 되따낼 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has the same rectangle, from A1 to C2, but no outside liberty. A ko can be lost, so never settle for one when there is a sure way. Kill the group outright.</source>
   <translation>백은 A1부터 C2까지 같은 직사각형이지만 바깥 활로가 없습니다. 패는 질 수도 있으니 확실한 길이 있으면 패로 만족하지 마세요. 그냥 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes the other middle point. Use White's shortage of liberties.</source>
   <translation>백이 다른 가운데 자리를 차지합니다. 백의 자충을 이용하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White cannot make two eyes now, and there is no ko.</source>
   <translation>이제 백은 두 눈을 낼 수 없고 패도 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>Opening on 9 by 9</source>
   <translation>9줄 바둑의 포석</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The whole game</source>
   <translation>한 판의 흐름</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are Black. On 9 by 9, one stone near the centre reaches every corner, and a stone near the edge reaches almost nothing. Open the game. Choose B2 (A), E2 (B), E5 (C) or F6 (D).</source>
   <translation>내가 흑입니다. 9줄 판에서는 중앙 가까이의 한 점이 모든 귀에 미치고, 가장자리 가까이의 돌은 거의 어디에도 미치지 못합니다. 첫 수를 두세요. B2(A), E2(B), E5(C), F6(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The centre point is close to every fight that can start.</source>
   <translation>천원은 어디서 싸움이 나도 가깝습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>On the fourth line from two edges, it claims a corner and still faces the centre.</source>
   <translation>두 가장자리에서 4선이어서 귀를 노리면서 중앙도 바라봅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>Your stone holds a point or two, while White faces the whole board.</source>
   <translation>내 돌은 한두 집을 차지할 뿐이고 백은 판 전체를 바라봅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The second line is too low this early. White takes the centre and presses you down.</source>
   <translation>초반에 2선은 너무 낮습니다. 백이 중앙을 차지하고 눌러 옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You hold the centre with E5, and White has played E3 to settle on the lower side. Limit that stone, and start to mark out a side of your own. Choose G4 (A), E6 (B) or H2 (C).</source>
   <translation>나는 E5의 돌로 중앙을 차지했고, 백은 하변에 자리 잡으려고 E3에 두었습니다. 그 돌을 견제하면서 내 변을 그려 나가세요. G4(A), E6(B), H2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>It stops White from spreading to the right, and works with E5 to claim the right side.</source>
   <translation>백이 오른쪽으로 퍼지는 것을 막고, E5의 돌과 함께 우변을 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That is too deep in the corner. It surrounds almost nothing.</source>
   <translation>귀에 너무 깊이 들어갔습니다. 거의 아무것도 둘러싸지 못합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That stays too close to E5, and claims nothing new. White spreads out along the lower side.</source>
   <translation>E5의 돌에 너무 가까워 새로 얻는 것이 없습니다. 백이 하변으로 퍼져 나갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>White has E3 and now C4, and wants to move up the left side. You have E5 and G4. Think of where the border between you will run. Choose F5 (A), H2 (B) or C5 (C).</source>
   <translation>백은 E3에 이어 C4에 두고 좌변을 따라 올라가려 합니다. 내 돌은 E5, G4에 있습니다. 경계가 어디에 생길지 생각해 보세요. F5(A), H2(B), C5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You stand in White's way, so the whole top can become yours.</source>
   <translation>백의 길을 막았으니 위쪽 전체가 내 것이 될 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>E5 and G4 were safe already. White walks up the left side.</source>
   <translation>E5, G4의 돌은 이미 안전했습니다. 백이 좌변을 따라 올라갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That takes a few points in one corner, and White takes many more at the top left.</source>
   <translation>한 귀에서 몇 집을 얻는 사이 백은 좌상에서 훨씬 많이 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are White. Your stones on D4 and D6 face the left side, and Black's on F4 and F6 face the right. Black has just played E7, heading for the top left corner. Choose C5 (A), D7 (B) or G8 (C).</source>
   <translation>내가 백입니다. D4, D6의 내 돌은 좌변을, F4, F6의 흑돌은 우변을 바라봅니다. 흑이 방금 E7에 두어 좌상귀로 향합니다. C5(A), D7(B), G8(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You block, and the left side stays yours. A small board is won by such borders.</source>
   <translation>막으면 좌변은 내 것으로 남습니다. 작은 판의 승부는 이런 경계에서 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That adds a stone where you were safe, and leaves the top left corner open.</source>
   <translation>이미 안전한 곳에 돌을 보탰고 좌상귀는 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>One stone behind Black's lines has a hard life, and your own corner is still open.</source>
   <translation>흑 진영 뒤의 한 점은 살기 어렵고, 내 귀도 아직 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are White. Black has played D8, bending around your stone on D7. A move that bends around a touching stone is called a hane. Keep as much of the left side as you safely can. Choose B7 (A), C5 (B) or C8 (C).</source>
   <translation>내가 백입니다. 흑이 D7의 내 돌을 감싸며 D8에 두었습니다. 맞닿은 돌을 감싸며 꺾는 수를 젖힘이라고 합니다. 안전한 범위에서 좌변을 최대한 지키세요. B7(A), C5(B), C8(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You block with a hane of your own. Give way only when a block would be captured.</source>
   <translation>나도 젖혀서 막습니다. 막은 돌이 잡힐 때만 물러서세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That gives way too far, and Black walks into the corner.</source>
   <translation>너무 많이 물러서서 흑이 귀로 들어옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That does not stop Black, who walks into the corner.</source>
   <translation>그 수로는 흑을 막지 못해 귀로 들어옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Good shape</source>
   <translation>좋은 모양</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are Black. Stones have good shape when each one does a lot of work. White has played E4, touching your stone on D4. When stones touch, answer closely: bend around the other stone with a hane, or extend straight from your own. Choose B4 (A), C2 (B), D5 (C) or E3 (D).</source>
   <translation>내가 흑입니다. 돌 하나하나가 많은 일을 하면 좋은 모양입니다. 백이 D4의 내 돌에 E4 자리로 붙여 왔습니다. 돌이 맞닿으면 가까이서 받으세요. 상대 돌을 젖히거나 내 돌에서 곧게 뻗습니다. B4(A), C2(B), D5(C), E3(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The hane takes a liberty from E4, and guards the corner.</source>
   <translation>젖힘은 E4의 활로를 하나 줄이고 귀를 지킵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Extending gives your stones five liberties, and leaves nothing to cut.</source>
   <translation>뻗으면 활로가 다섯이 되고 끊길 곳이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That is too far from the fight. White bends around D4 and takes its liberties.</source>
   <translation>싸움에서 너무 멉니다. 백이 D4의 돌을 젖혀 활로를 줄입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Your stones on F4 and G4 stand side by side with White's on F3 and G3. A proverb says: play hane at the head of two stones. Choose F2 (A), H3 (B) or F5 (C).</source>
   <translation>F4, G4의 내 돌과 F3, G3의 백돌이 나란히 서 있습니다. 두 점 머리는 두드리라는 격언이 있습니다. F2(A), H3(B), F5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The two White stones have just two liberties left, both on the second line, and are cut off from K4.</source>
   <translation>백 두 점은 활로가 2선의 둘만 남고 K4의 돌과도 끊겼습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That adds a stone where you were strong, and lets White get ahead along the third line.</source>
   <translation>이미 강한 곳에 돌을 보태서 백이 3선으로 앞서 나갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>From below you push White toward the stone on K4, where White wants to go.</source>
   <translation>아래에서 두면 백을 가고 싶어 하는 K4의 돌 쪽으로 밀어 줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are White. Now take the other side. Your stones on F3 and G3 are about to be hit on the head. Get ahead of Black's F4 and G4 first. Choose H3 (A), F2 (B) or G2 (C).</source>
   <translation>내가 백입니다. 이번에는 반대쪽입니다. F3, G3의 내 돌이 머리를 맞기 직전입니다. F4, G4의 흑돌보다 먼저 앞서 나가세요. H3(A), F2(B), G2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>One step ahead, your stones have more liberties and reach toward K4.</source>
   <translation>한 걸음 앞서면 활로가 늘고 K4의 돌에 가까워집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That turns toward the edge, and Black can still hit your stones on the head.</source>
   <translation>가장자리 쪽으로 꺾어서 흑이 여전히 머리를 두드릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are White. Black has just played D3. Your stones on E4 and F3 touch only diagonally, and Black could cut between them. Mend that. Choose E2 (A), F4 (B) or G4 (C).</source>
   <translation>내가 백입니다. 흑이 방금 D3에 두었습니다. E4, F3의 내 돌은 대각선으로만 닿아 있어 끊길 수 있습니다. 보강하세요. E2(A), F4(B), G4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The solid connection leaves no weakness at all.</source>
   <translation>꽉 이으면 약점이 전혀 남지 않습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>A tiger's mouth: a Black stone on F4 would be in atari at once. It also reaches a step further.</source>
   <translation>호구 이음입니다. 흑이 F4에 두면 바로 단수입니다. 한 걸음 더 나아가기도 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Black cuts, and your stones are in two weak parts.</source>
   <translation>흑이 끊어 내 돌이 약한 두 무리로 갈라집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are Black. Your stone on G3 stands between White's on E3 and J3, and should head for the centre. Find a step that is both quick and hard to cut. Choose G2 (A), G4 (B) or G5 (C).</source>
   <translation>내가 흑입니다. G3의 내 돌은 E3, J3의 백돌 사이에 있어 중앙으로 나가야 합니다. 빠르면서도 끊기 어려운 행마를 찾으세요. G2(A), G4(B), G5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The one-point jump skips one point in a straight line. It is twice as fast as a solid step, and seldom wrong.</source>
   <translation>한 칸 뜀은 곧게 한 자리를 건너뜁니다. 뻗는 것보다 두 배 빠르고, 한 칸 뜀에 악수 없다고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That is safe from a cut, but so slow that White can get in front of you.</source>
   <translation>끊길 걱정은 없지만 너무 느려 백이 앞을 가로막을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>There is no room for two eyes between the White stones, so you must go up.</source>
   <translation>백돌 사이에는 두 눈을 낼 자리가 없으니 위로 나가야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Bad shape</source>
   <translation>나쁜 모양</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You are Black. Three stones in an L, with the fourth point of their square empty, make an empty triangle. The third stone adds just one liberty, and goes nowhere. Develop your stones on F3 and F4 without making one. Choose F6 (A), G3 (B) or G4 (C).</source>
   <translation>내가 흑입니다. 석 점이 기역 자로 놓이고 네모의 나머지 한 자리가 비면 빈삼각입니다. 세 번째 돌은 활로를 하나만 늘리고 나아가지도 못합니다. 빈삼각을 만들지 말고 F3, F4의 내 돌을 움직이세요. F6(A), G3(B), G4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>The jump takes your stones toward the centre, and every stone works.</source>
   <translation>뛰면 중앙으로 나아가고 모든 돌이 제 몫을 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That is an empty triangle, with G4 as its empty point. You have spent a move and hardly gained anything.</source>
   <translation>G4 자리가 빈 빈삼각입니다. 한 수를 쓰고도 얻은 것이 거의 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That is an empty triangle, with G3 as its empty point. You have spent a move and hardly gained anything.</source>
   <translation>G3 자리가 빈 빈삼각입니다. 한 수를 쓰고도 얻은 것이 거의 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>The worst shape is to have your stones split by a line of the other side's. White has played H4, aiming at the gap between your G3 and G5. Such a move is called a peep. Choose H3 (A), G4 (B) or H5 (C).</source>
   <translation>가장 나쁜 모양은 상대의 돌에 뚫려 갈라지는 것입니다. 백이 H4에 두어 G3, G5의 내 돌 사이 틈을 노립니다. 이런 수를 들여다보기라고 합니다. H3(A), G4(B), H5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You connect, and your three stones are one strong line. It is nearly always right to connect against a peep.</source>
   <translation>이으면 석 점이 튼튼한 한 줄이 됩니다. 들여다보면 잇는 것이 거의 언제나 옳습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>White pushes through, and your stones on the third line are cut off.</source>
   <translation>백이 뚫고 나와 3선의 내 돌이 끊깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>White pushes through, and your stone on G3 is cut off.</source>
   <translation>백이 뚫고 나와 G3의 내 돌이 끊깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Now give White that bad shape. White's stones on F3 and H3 have a gap between them, and your line of stones ends at G4, just above it. Choose F4 (A), G3 (B) or G7 (C).</source>
   <translation>이번에는 백에게 그 나쁜 모양을 안겨 주세요. F3, H3의 백돌 사이에 틈이 있고, 한 줄로 선 내 돌은 바로 그 위 G4에서 끝납니다. F4(A), G3(B), G7(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You drive through the gap. Both White stones lose a liberty, and H3 is in trouble.</source>
   <translation>틈을 뚫었습니다. 백돌은 둘 다 활로가 줄고 H3의 돌은 곤란해집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That leaves the gap alone, and White can still connect on G3.</source>
   <translation>틈을 그대로 두어 백이 G3에서 이을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Your line was strong enough already, and White can still connect on G3.</source>
   <translation>내 돌은 이미 충분히 강했고, 백은 G3에서 이을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Your group in the lower left corner is alive, and has crawled along the second line as far as F2. Each further step gains you one point, and gives White one more stone in a wall that faces the whole board. Choose L8 (A), G2 (B) or H2 (C).</source>
   <translation>좌하귀의 내 돌 무리는 살아 있고 2선을 따라 F2까지 기었습니다. 더 기면 한 걸음에 한 집을 얻고, 백은 판 전체를 향한 벽에 한 점씩 보탭니다. L8(A), G2(B), H2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Once a group is alive, stop crawling and take a large point. The second line is called the line of defeat.</source>
   <translation>살았으면 그만 기고 큰 곳을 차지하세요. 2선은 패망선이라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That gains little on the second line, and leaves the open sides to White.</source>
   <translation>2선에서 얻는 것은 적고, 빈 변은 백에게 넘어갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Opening on 13 by 13</source>
   <translation>13줄 바둑의 포석</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You are Black. On 13 by 13 the centre is too far from the corners to hold them. You have K10, and White has D4. Two corners are still empty. Choose D10 (A), G2 (B), G7 (C) or K4 (D).</source>
   <translation>내가 흑입니다. 13줄 판에서는 중앙이 귀에서 멀어 귀를 차지하지 못합니다. 내 돌은 K10, 백돌은 D4에 있습니다. 두 귀가 아직 비어 있습니다. D10(A), G2(B), G7(C), K4(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Empty corners come first, as two edges help you to surround them.</source>
   <translation>빈 귀가 먼저입니다. 두 가장자리가 둘러싸는 것을 도와줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>A stone in the centre surrounds nothing yet, and White takes another corner.</source>
   <translation>중앙의 돌은 아직 아무것도 둘러싸지 못하고, 백이 귀를 하나 더 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>The second line is too low, and a side is worth less than a corner.</source>
   <translation>2선은 너무 낮고, 변은 귀보다 가치가 작습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Every corner has a stone: yours are on K10 and L4, and White's on D4 and D10. Next, enclose a corner of your own with a second stone, or approach one of White's. Choose F3 (A), J3 (B), L5 (C) or M2 (D).</source>
   <translation>네 귀에 모두 돌이 놓였습니다. 내 돌은 K10, L4, 백돌은 D4, D10입니다. 다음은 한 점을 더 두어 내 귀를 굳히거나 백의 귀에 걸칠 차례입니다. F3(A), J3(B), L5(C), M2(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>With L4 it makes a corner enclosure: two stones that hold about ten points.</source>
   <translation>L4의 돌과 함께 귀 굳힘이 됩니다. 두 점으로 열 집쯤을 지킵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>An approach keeps White from enclosing the corner, and starts your lower side.</source>
   <translation>걸침은 백이 귀를 굳히는 것을 막고 내 하변의 출발점이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Stones that touch each other cover too little ground in the opening.</source>
   <translation>포석에서 돌을 서로 붙여 두면 차지하는 범위가 너무 좁습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>After the corners come the sides. Your lower right corner is enclosed by L4 and J3. The top side, between White's D10 and your K10, is still open. Choose K5 (A), L2 (B) or G11 (C).</source>
   <translation>귀 다음은 변입니다. 우하귀는 L4, J3의 돌로 굳혔습니다. D10의 백돌과 K10의 내 돌 사이 상변이 아직 비어 있습니다. K5(A), L2(B), G11(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>An extension along the third line takes the side that both players wanted.</source>
   <translation>3선으로 벌려 양쪽이 다 원하던 변을 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>That corner was yours already. White takes the top side.</source>
   <translation>그 귀는 이미 내 것이었습니다. 백이 상변을 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>A stone on the fourth line does not own the corner under it. White has come in at L3, under your K4. Do not try to kill it. Block it, and build a wall that faces your widest side. Choose J5 (A), L4 (B) or M4 (C).</source>
   <translation>4선의 돌은 그 아래의 귀까지 차지한 것이 아닙니다. 백이 K4의 내 돌 아래 L3에 들어왔습니다. 잡으려 하지 마세요. 막아서 가장 넓은 변을 향한 벽을 쌓으세요. J5(A), L4(B), M4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You shut White out of the right side, and your wall will face K10.</source>
   <translation>백을 우변에서 차단했고, 내 벽은 K10의 돌을 향하게 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That blocks nothing, so White can move out along either side.</source>
   <translation>아무 쪽도 막지 않아 백이 어느 변으로든 나갈 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is too low. White pushes out above it, or along the lower side.</source>
   <translation>너무 낮습니다. 백이 그 위나 하변으로 밀고 나옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You approached White's D10 with F11, and White has played H11 on its other side. That is a pincer: it leaves you no room to extend. Find room somewhere else. Choose C11 (A), F9 (B) or F12 (C).</source>
   <translation>D10의 백돌에 F11 자리로 걸치자 백이 반대편 H11에 두었습니다. 협공입니다. 벌릴 자리가 없으니 다른 곳에서 자리를 찾으세요. C11(A), F9(B), F12(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You jump out to the centre, and keep White's two stones apart.</source>
   <translation>중앙으로 뛰어 나가며 백 두 점을 갈라놓습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You trade: White may have the outside, and you take the corner.</source>
   <translation>바꿔치기입니다. 바깥은 백에게 주고 귀를 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/39-invading.sgf" />
   <source>There is no room for two eyes at the edge, and White can shut you in.</source>
   <translation>가장자리에는 두 눈을 낼 자리가 없고, 백에게 봉쇄당할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Sente and gote</source>
   <translation>선수와 후수</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>You are Black. A move that must be answered is sente: you get to choose again. One that needs no answer is gote. You can capture two stones at F6, or play the hane at F1, under White's wall. In the right order you get both. Choose F6 (A) or F1 (B).</source>
   <translation>내가 흑입니다. 상대가 받아야 하는 수는 선수여서 내가 또 고를 수 있습니다. 받을 필요가 없는 수는 후수입니다. F6에서 두 점을 따낼 수도 있고, 백의 벽 아래 F1에 젖힐 수도 있습니다. 순서가 맞으면 둘 다 얻습니다. F6(A), F1(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F1 is in atari. Connect at E1.</source>
   <translation>백이 막아 F1의 돌이 단수입니다. E1에 이으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>You threatened to cut at G2, so White had to defend. It is still your turn: capture at F6.</source>
   <translation>G2에서 끊는 수가 있어 백이 지켜야 했습니다. 아직 내 차례입니다. F6에서 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Play your sente moves first, and then the largest gote.</source>
   <translation>선수를 먼저 두고, 그다음 가장 큰 후수를 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>The capture was gote. Now the hane on the lower edge is White's, in sente.</source>
   <translation>따내는 수는 후수였습니다. 이제 아래쪽 1선 젖힘은 백의 선수가 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>This time White has played the hane at E1, and connected at F1. Before you answer a move, ask what it threatens. Your stone on D1 has two liberties. The capture at F6 is worth four points. Choose D2 (A) or F6 (B).</source>
   <translation>이번에는 백이 E1에 젖히고 F1에 이었습니다. 받기 전에 그 수가 무엇을 노리는지 물어보세요. D1의 내 돌은 활로가 둘입니다. F6에서 따내는 수는 넉 집입니다. D2(A), F6(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White threatened to cut at D2 and break into your corner, which is worth more than two stones.</source>
   <translation>백은 D2에서 끊어 내 귀를 부수려 했고, 그것은 두 점보다 큽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White cuts and catches D1. You lose more than you took.</source>
   <translation>백이 끊어 D1의 돌을 잡습니다. 얻은 것보다 잃은 것이 큽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White has again played E1 and F1, but now you have one more stone, on C2. Ask again what White threatens. Choose F6 (A) or D2 (B).</source>
   <translation>백이 또 E1, F1에 두었지만 이번에는 C2에 내 돌이 하나 더 있습니다. 백이 무엇을 노리는지 다시 물어보세요. F6(A), D2(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>A White stone on D2 would be in atari at once. So White's move was gote, and you are free to capture.</source>
   <translation>백이 D2에 두면 바로 단수입니다. 그러니 백의 수는 후수였고, 나는 마음 놓고 따낼 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>There was no threat. You answered from habit, and White saves the two stones.</source>
   <translation>위협이 없었습니다. 습관처럼 받는 사이 백이 두 점을 살립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Do not follow the other player around the board. White has played H2, on the second line next to your lower right corner, where you have four stones. The whole top side is still open. Choose J2 (A) or G11 (B).</source>
   <translation>상대를 따라다니지 마세요. 백이 내 돌이 넉 점 있는 우하귀 옆 2선, H2에 두었습니다. 상변은 통째로 비어 있습니다. J2(A), G11(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White can take only a few points from your corner, so you take sente and play the larger move.</source>
   <translation>백이 귀에서 가져갈 것은 몇 집뿐이므로, 손을 빼어 더 큰 곳에 둡니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>That saves a few points, and hands the top side to White.</source>
   <translation>몇 집을 지키고 상변을 백에게 내줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Closing the borders</source>
   <translation>경계 마무리하기</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>You are Black. The endgame begins when every group is safe. What is left is at the borders. Your wall runs from E1 to E9, with White's on its right. Look along yours for a gap. Choose E5 (A), B5 (B) or H5 (C).</source>
   <translation>내가 흑입니다. 모든 돌 무리가 안전해지면 끝내기가 시작됩니다. 남은 일은 경계에 있습니다. 내 벽은 E1부터 E9까지이고 백의 벽은 그 오른쪽에 있습니다. 내 벽에 틈이 없는지 살펴보세요. E5(A), B5(B), H5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The wall is closed, and everything to its left is yours.</source>
   <translation>벽이 닫혀 그 왼쪽은 모두 내 집입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A stone inside your own area gains nothing, and White pushes through the gap.</source>
   <translation>내 집 안에 두면 얻는 것이 없고, 백이 틈으로 밀고 들어옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A stone inside White's area cannot live, and White pushes through the gap.</source>
   <translation>백 집 안의 돌은 살 수 없고, 백이 틈으로 밀고 들어옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The two walls stop at E2 and F2, one step short of the lower edge. Do not just go straight down. Play the hane at F1, under White's wall.</source>
   <translation>두 벽은 아래 가장자리 한 칸 앞인 E2, F2에서 끝납니다. 그냥 내려서지 말고 백의 벽 아래 F1에 젖히세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White blocks one point further back, and your stone on F1 is in atari. Choose E1 (A) or D1 (B).</source>
   <translation>백이 한 칸 물러난 곳에서 막고, F1의 내 돌은 단수입니다. E1(A), D1(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Hane and connect: you have moved the border by a point. It is the most common endgame move of all.</source>
   <translation>젖혀 잇기로 경계를 한 집 밀었습니다. 가장 흔한 끝내기입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Now White has played the hane, at E1, under the end of your wall on E2. Stop it from going further. Choose C3 (A) or D1 (B).</source>
   <translation>이번에는 백이 내 벽의 끝 E2 아래 E1에 젖혔습니다. 더 들어오지 못하게 하세요. C3(A), D1(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Your block was atari, and White connects. Now look at the liberties of D1. Choose B8 (A), C2 (B) or D2 (C).</source>
   <translation>막은 수가 단수여서 백이 잇습니다. 이제 D1의 활로를 살펴보세요. B8(A), C2(B), D2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>After a block on the edge, check for the cut behind it. Now there is none.</source>
   <translation>1선에서 막은 뒤에는 그 뒤의 끊기는 곳을 확인하세요. 이제는 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White cuts, and D1 is in atari with nowhere to run.</source>
   <translation>백이 끊어 D1의 돌은 단수이고 달아날 곳이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>That lets White crawl on along the edge, and each step costs you points.</source>
   <translation>백이 1선을 따라 계속 기어 들어오고, 한 걸음마다 집이 줄어듭니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White's area in the lower right is open underneath: its stones on D3, F3 and H3 are all on the third line. You have a stone on the second line, at C2. Reach as far in as you can without being cut off. Choose C1 (A), D2 (B) or F1 (C).</source>
   <translation>우하의 백 집은 아래가 열려 있습니다. D3, F3, H3의 돌이 모두 3선에 있습니다. 내 돌은 2선 C2에 있습니다. 끊기지 않는 범위에서 가장 깊이 들어가세요. C1(A), D2(B), F1(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>This long slide along the edge is the monkey jump. It stays linked to C2, and takes away many points.</source>
   <translation>1선으로 길게 미끄러지는 이 수가 비마입니다. C2의 돌과 이어진 채 많은 집을 줄입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A single step is easy to block, and takes away much less.</source>
   <translation>한 걸음만 가면 막기 쉬워 줄이는 집이 훨씬 적습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>That only guards your own corner, and takes nothing from White.</source>
   <translation>내 귀를 지킬 뿐 백 집은 전혀 줄이지 못합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The last moves fill neutral points, and they fill liberties too. White has just played F1, next to your stones on E1 and E2. One neutral point is left, at F9. Count liberties before you take it. Choose D2 (A) or F9 (B).</source>
   <translation>마지막에는 공배를 메우는데, 그러면 활로도 메워집니다. 백이 방금 E1, E2의 내 돌 옆 F1에 두었습니다. 공배는 F9 하나 남았습니다. 메우기 전에 활로를 세어 보세요. D2(A), F9(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Your two stones had only two liberties, and needed to connect. Check every cutting point before you pass.</source>
   <translation>내 두 점은 활로가 둘뿐이어서 이어야 했습니다. 패스하기 전에 끊기는 곳을 모두 확인하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White cuts with atari. If you run to D1, White captures three stones at C1.</source>
   <translation>백이 끊으며 단수칩니다. D1에 달아나면 백이 C1에서 석 점을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Win or lose, counting liberties is the skill that all of Go rests on. Restart to play again.</source>
   <translation>이기든 지든, 활로 세기는 바둑의 모든 것을 받치는 기본기입니다. 한 판 더 두려면 ‘다시 시작’을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Time to play. In Capture Go, the first player to capture anything wins. You are Black, against the computer, and start with stones on D4 and E3. White has D3 and E4. Before each move, ask: is one of my groups in atari? Is one of White's?</source>
   <translation>이제 두어 볼 차례입니다. 따내기 바둑에서는 한 점이라도 먼저 따내는 쪽이 이깁니다. 내 돌은 흑이고 상대는 컴퓨터입니다. 흑은 D4, E3에, 백은 D3, E4에 돌을 놓고 시작합니다. 두기 전에 늘 살펴보세요. 단수에 몰린 내 돌이 있나요? 단수에 몰린 백돌은 있나요?</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Opening on 19 by 19</source>
   <translation>19줄 바둑의 포석</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are Black. The large board opens in the same order: corners, then enclosures and approaches, then sides. Count lines from the two nearest edges: Q16 is a 4-4 point, or star point, and R4 is a 3-4 point. The star point is quick and faces outward. The 3-4 point is closer to territory, and wants a second stone. You have both, and White has D4 and D16. Choose F3 (A), P3 (B), R5 (C) or S2 (D).</source>
   <translation>내가 흑입니다. 큰 판의 포석도 순서는 같습니다. 귀, 굳힘과 걸침, 그다음 변입니다. 가까운 두 가장자리에서 줄을 세면 Q16 자리는 4의 4인 화점, R4 자리는 3의 4인 소목입니다. 화점은 빠르고 바깥을 향합니다. 소목은 실리에 가깝고 한 수가 더 필요합니다. 나는 그 둘에, 백은 D4, D16에 두었습니다. F3(A), P3(B), R5(C), S2(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>This knight's move from R4, two along and one across, encloses the corner.</source>
   <translation>R4에서 두 칸 가고 한 칸 옆인 이 날일자로 귀를 굳힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Approaching White's corner is just as large as enclosing your own.</source>
   <translation>백의 귀에 걸치는 것은 내 귀를 굳히는 것만큼 큽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>All four corners are enclosed. Now play in the widest gap. On the right side you have R4, R10 and R14. The lower side is empty from White's F3 to your P3, and the top from White's F17 to your Q16. Choose K4 (A), L17 (B), R7 (C) or R12 (D).</source>
   <translation>네 귀가 모두 굳혀졌습니다. 이제 가장 넓은 곳에 두세요. 우변에는 R4, R10, R14에 내 돌이 있습니다. 하변은 F3의 백돌부터 P3의 내 돌까지, 상변은 F17의 백돌부터 Q16의 내 돌까지 비어 있습니다. K4(A), L17(B), R7(C), R12(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>A stone in a wide gap between the two sides grows your area and limits White's.</source>
   <translation>양쪽 진영 사이의 넓은 곳에 두면 내 진영은 커지고 백 진영은 제한됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That gap is narrow, and both its ends are yours already. White takes a wide side.</source>
   <translation>그곳은 좁고 양 끝이 이미 내 돌입니다. 백이 넓은 변을 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are White. Your stones on E4, F4 and F3 make a wall two stones high, facing the lower side. The stronger the wall, the further you can extend from it: from one stone skip two points, and from two stones skip three. Choose K4 (A), G3 (B) or G4 (C).</source>
   <translation>내가 백입니다. E4, F4, F3의 내 돌은 하변을 향한 두 점 높이의 벽입니다. 벽이 강할수록 멀리 벌릴 수 있습니다. 한 점에서는 두 칸, 두 점에서는 세 칸을 벌립니다. K4(A), G3(B), G4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You skip three points, and a Black stone that came between would be in trouble.</source>
   <translation>세 칸을 벌렸습니다. 흑이 사이에 들어오면 곤란해집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That surrounds nothing. The wall is wasted.</source>
   <translation>아무것도 둘러싸지 못합니다. 벽이 아깝습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are White. Your wall in the lower left, from C6 around to G3, is strong and in no danger. Such a wall is called thickness. Stones near thickness have little to do, so play away from it. Choose E6 (A), H4 (B) or O17 (C).</source>
   <translation>내가 백입니다. C6부터 G3까지 이어진 좌하의 내 벽은 튼튼하고 위험이 없습니다. 이런 벽을 두터움이라고 합니다. 두터움 가까이의 돌은 할 일이 적으니 멀리 두세요. E6(A), H4(B), O17(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You approach a new corner. Your wall will help in any fight that comes its way.</source>
   <translation>새 귀에 걸칩니다. 싸움이 그쪽으로 번지면 내 벽이 도와줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That makes a strong group stronger, and gains only a few points.</source>
   <translation>강한 돌을 더 강하게 할 뿐 얻는 것은 몇 집입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are Black. Urgent moves come before big ones. The top side is wide open. But in the lower right, White has just pushed to P3, and threatens to go on under your Q4 and take the corner. Choose K16 (A) or Q3 (B).</source>
   <translation>내가 흑입니다. 큰 곳보다 급한 곳이 먼저입니다. 상변은 넓게 비어 있습니다. 하지만 우하에서 백이 방금 P3에 밀어, Q4의 내 돌 아래로 계속 들어와 귀를 빼앗으려 합니다. K16(A), Q3(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You keep the corner, and with it the eyes of your group. Finish a close fight before you leave it.</source>
   <translation>귀를 지켜 내 돌 무리의 눈도 지켰습니다. 접전은 마무리하고 떠나세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That was a big point, but White takes the corner, and your stones have lost their base.</source>
   <translation>큰 곳이기는 하지만 백이 귀를 차지해 내 돌은 근거를 잃었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>Playing with a handicap</source>
   <translation>접바둑 두기</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You are Black. You have four handicap stones, on the corner star points, and White has approached D4 at F3. Handicap stones stand high: they are good for attack and for large areas, and poor at holding a corner. Do not huddle. Choose B4 (A), H3 (B) or D5 (C).</source>
   <translation>내가 흑입니다. 네 귀의 화점에 넉 점을 놓았고, 백이 D4의 돌에 F3 자리로 걸쳤습니다. 치석은 높아서 공격과 큰 모양에 좋고 귀를 지키는 데는 약합니다. 움츠리지 마세요. B4(A), H3(B), D5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A pincer. You have more stones on the board, so an early fight favours you.</source>
   <translation>협공입니다. 판에 내 돌이 더 많으니 이른 싸움은 나에게 유리합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That is too low and too timid. It gives White the outside.</source>
   <translation>너무 낮고 소극적입니다. 바깥을 백에게 내줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That is too slow. It covers hardly more than D4 did alone.</source>
   <translation>너무 느립니다. D4 한 점일 때와 차지하는 범위가 거의 같습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>With six stones you also have K4, so White's approach at F3 is pincered already. Attack it. Play the diagonal move E3, which keeps White out of the corner.</source>
   <translation>여섯 점 바둑에서는 K4에도 내 돌이 있어 F3의 백 걸침은 이미 협공당한 셈입니다. 공격하세요. E3에 마늘모로 붙여 백이 귀에 들어오지 못하게 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White stands up, but K4 takes away the room that two stones need. Now keep your own stones out in the open. Choose C6 (A), D3 (B) or D6 (C).</source>
   <translation>백이 올라서지만 두 점이 벌릴 자리는 K4의 돌이 차지하고 있습니다. 이제 내 돌을 넓은 쪽으로 내보내세요. C6(A), D3(B), D6(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You build the left side, while White still has no base. That is how handicap stones make profit.</source>
   <translation>나는 좌변을 키우고 백은 아직 근거가 없습니다. 치석은 이렇게 이득을 냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That huddles in the corner, and lets White take the outside.</source>
   <translation>귀에 움츠러들어 바깥을 백에게 내줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White has approached your stone on D4 from both sides, at F3 and C6. The stronger player hopes to shut you in. Stay out in the open, and keep White's stones apart. Choose C3 (A), C4 (B) or F4 (C).</source>
   <translation>백이 D4의 내 돌에 F3, C6 양쪽에서 걸쳤습니다. 상수는 나를 가두고 싶어 합니다. 바깥으로 머리를 내밀고 백돌을 갈라놓으세요. C3(A), C4(B), F4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You lean on one stone and come out between the two. White has two groups to look after.</source>
   <translation>한쪽 돌에 기대며 둘 사이로 나옵니다. 백은 돌볼 돌 무리가 둘입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White shuts you in, and joins both stones into one strong wall.</source>
   <translation>백이 나를 가두고 두 돌을 튼튼한 벽 하나로 잇습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That stays in the corner, and lets White shut you in.</source>
   <translation>귀에 머물러 백에게 봉쇄당합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White has invaded at C3, under your D4. This is no disaster: White gets a small corner, and you get a wall. You have a stone on K4, on the lower side. Make the wall face it. Choose D3 (A), B4 (B) or E5 (C).</source>
   <translation>백이 D4의 내 돌 아래 C3에 침입했습니다. 큰일은 아닙니다. 백은 작은 귀를, 나는 벽을 얻습니다. 하변 K4에 내 돌이 있으니 벽이 그쪽을 향하게 하세요. D3(A), B4(B), E5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White must crawl up the left side, and your wall and K4 frame a large area.</source>
   <translation>백은 좌변으로 기어야 하고, 내 벽과 K4의 돌이 큰 모양을 이룹니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That is too low. White comes out along the lower side, and K4 is wasted.</source>
   <translation>너무 낮습니다. 백이 하변으로 나와 K4의 돌이 쓸모없어집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You are White. Soon you will give a handicap yourself. Black has three stones, on D4, Q4 and Q16, and you move first. You start far behind, but the game is long. Choose K10 (A), D16 (B) or Q2 (C).</source>
   <translation>내가 백입니다. 머지않아 내가 접어 주는 날이 옵니다. 흑이 D4, Q4, Q16에 석 점을 놓았고 내가 먼저 둡니다. 많이 뒤진 채 시작하지만 바둑은 깁니다. K10(A), D16(B), Q2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>Take the empty corner, and play sound moves. The chances will come, with no need for tricks.</source>
   <translation>빈 귀를 차지하고 정수를 두세요. 꼼수 없이도 기회는 옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A stone in the centre surrounds nothing yet, and Black takes the last corner.</source>
   <translation>중앙의 돌은 아직 아무것도 둘러싸지 못하고, 흑이 마지막 귀를 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A fight where Black is strong only helps Black, who can still take the last corner.</source>
   <translation>흑이 강한 곳에서 싸우면 흑만 좋고, 마지막 귀도 흑이 차지할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Joseki: the 3-3 invasion</source>
   <translation>정석: 삼삼 침입</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Ten joseki</source>
   <translation>열 가지 정석</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are Black. A joseki is a corner sequence that is fair to both sides. Learn the reason for each move, and the order will follow. In the first joseki, White invades at C3, the 3-3 point under your star point on D4. Choose B4 (A), E5 (B) or C4 (C).</source>
   <translation>내가 흑입니다. 정석은 귀에서 양쪽이 대등한 결과를 얻는 수순입니다. 한 수 한 수의 이유를 알면 순서는 저절로 따라옵니다. 첫 번째 정석에서는 백이 D4의 내 화점 아래 삼삼, C3에 침입합니다. B4(A), E5(B), C4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You block the left side, so White crawls along the lower one. Extend to E4, and stay on top.</source>
   <translation>좌변을 막았으니 백은 하변으로 깁니다. E4에 뻗어 위를 지키세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White slides out and has the corner. You have a wall with no cutting point, and the next move.</source>
   <translation>백은 날일자로 달려 귀를 차지합니다. 나는 끊길 곳 없는 벽과 선수를 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are White. Play the first joseki from the other side. You have invaded at C3, and Black has blocked at C4. Your stone needs room for two eyes. Choose B2 (A), D3 (B) or B3 (C).</source>
   <translation>내가 백입니다. 첫 번째 정석을 반대쪽에서 둡니다. 내가 C3에 침입했고 흑이 C4에 막았습니다. 내 돌에는 두 눈을 낼 자리가 필요합니다. B2(A), D3(B), B3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You crawl the way that is open, and Black extends. Now get ahead of Black's wall. Choose F2 (A) or D2 (B).</source>
   <translation>열린 쪽으로 기자 흑이 뻗습니다. 이제 흑의 벽보다 앞서 나가세요. F2(A), D2(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The knight's move slides out in front, so Black cannot shut you in.</source>
   <translation>날일자로 앞서 달려 나가면 흑이 가둘 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is an empty triangle, and lets Black block the lower side.</source>
   <translation>빈삼각이고, 흑이 하변을 막게 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That makes your space no wider, and Black blocks the other side too.</source>
   <translation>궁도가 넓어지지 않고, 흑이 다른 쪽도 막습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are Black. In the second joseki you shut White in. White has C3 and D3, you have played the hane at E3, and White has answered with a hane at E2. Your stone on E3 is short of liberties. Choose C6 (A) or F3 (B).</source>
   <translation>내가 흑입니다. 두 번째 정석에서는 백을 가둡니다. 백돌은 C3, D3에 있고, 내가 E3에 젖히자 백도 E2에 젖혔습니다. E3의 내 돌은 활로가 적습니다. C6(A), F3(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Extending makes your stone safe, and White crawls for more room. Stay one step ahead, at G3.</source>
   <translation>뻗으면 내 돌은 안전하고, 백은 자리를 넓히려고 깁니다. G3에 두어 한 걸음 앞서세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White has the edge, and you have a long wall. Staying ahead keeps White from bending around its end.</source>
   <translation>백은 가장자리를, 나는 긴 벽을 얻습니다. 앞서 있으면 백이 벽 끝을 젖히지 못합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White puts E3 in atari, and breaks out along the lower side.</source>
   <translation>백이 E3의 돌을 단수치고 하변으로 뚫고 나옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The second joseki goes on. White has widened the corner with the hane at B4, you have blocked at B5, and White has connected at B3. Your stones on B5 and C4 touch only diagonally. Choose C6 (A), B6 (B) or G2 (C).</source>
   <translation>두 번째 정석이 이어집니다. 백이 B4에 젖혀 귀를 넓혔고, 내가 B5에 막자 백이 B3에 이었습니다. B5, C4의 내 돌은 대각선으로만 닿아 있습니다. C6(A), B6(B), G2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>A tiger's mouth guards the cut, and faces the side. White has about ten points and the next move, and you have thickness.</source>
   <translation>호구로 끊기는 곳을 지키며 변을 향합니다. 백은 열 집쯤과 선수를, 나는 두터움을 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is low, and still leaves a weakness at C5.</source>
   <translation>낮은 데다 C5의 약점도 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That gains little, and leaves the cut at C5.</source>
   <translation>얻는 것이 적고 C5의 끊기는 곳이 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The third joseki is for when you want the corner back. White has C3, D3 and E2, as before. This time answer with a second hane, at F2.</source>
   <translation>세 번째 정석은 귀를 되찾고 싶을 때 씁니다. 백돌은 앞에서처럼 C3, D3, E2에 있습니다. 이번에는 F2에 이단 젖히세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White cuts, and your stone on E3 is in atari. Choose E4 (A) or G2 (B).</source>
   <translation>백이 끊어 E3의 내 돌이 단수입니다. E4(A), G2(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You connect the stone that matters. The one on F2 is bait.</source>
   <translation>중요한 돌을 잇습니다. F2의 돌은 미끼입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White captures E3, and your wall falls apart.</source>
   <translation>백이 E3의 돌을 따내 내 벽이 무너집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The third joseki goes on. White has played G2, and your stone on F2 is in atari. White's corner stones on C3 and D3 are joined to E2 only diagonally. Choose F1 (A) or D2 (B).</source>
   <translation>세 번째 정석이 이어집니다. 백이 G2에 두어 F2의 내 돌이 단수입니다. 귀에 있는 C3, D3의 백돌은 E2의 돌과 대각선으로만 닿아 있습니다. F1(A), D2(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You cut with atari, and White captures F2. Now play C2, under the two corner stones.</source>
   <translation>끊으며 단수치자 백이 F2의 돌을 따냅니다. 이제 귀의 두 점 아래 C2에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>C3 and D3 are caught. It is a trade: you have the corner, and White has a strong shape on the lower side.</source>
   <translation>C3, D3의 돌이 잡혔습니다. 바꿔치기입니다. 나는 귀를, 백은 하변의 튼튼한 모양을 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Running along the edge only loses two stones instead of one.</source>
   <translation>1선으로 달아나 봐야 한 점 대신 두 점을 잃을 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Joseki: approaching the star point</source>
   <translation>정석: 화점 걸침</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You are Black. The fourth joseki is the peaceful one. White approaches your star point on D4 with a knight's move, at F3. White has come from the lower side, so take the left. Choose C6 (A), B4 (B) or D5 (C).</source>
   <translation>내가 흑입니다. 네 번째는 평화로운 정석입니다. 백이 D4의 내 화점에 F3 자리로 날일자 걸침을 했습니다. 백이 하변에서 왔으니 좌변을 차지하세요. C6(A), B4(B), D5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White slides under your stone, looking for a base: room for two eyes. One point decides who has the corner. Choose C3 (A) or B5 (B).</source>
   <translation>백이 내 돌 아래로 달려 근거, 곧 두 눈을 낼 자리를 찾습니다. 귀의 주인을 정하는 자리가 하나 있습니다. C3(A), B5(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The 3-3 point keeps the corner, and gives your own group its base.</source>
   <translation>삼삼이 귀를 지키고 내 돌 무리의 근거도 마련합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That guards the side, where nothing was threatened, and leaves the corner to White.</source>
   <translation>아무 위협도 없던 변을 지키고 귀를 백에게 내줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Finish the fourth joseki as White. You have F3 and D2, and Black has taken the corner with C3. Your two stones still need more room. Choose E2 (A), J3 (B) or G3 (C).</source>
   <translation>백으로 네 번째 정석을 마무리하세요. 내 돌은 F3, D2에 있고 흑이 C3에 두어 귀를 차지했습니다. 내 두 점에는 자리가 더 필요합니다. E2(A), J3(B), G3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The two-point extension on the third line cannot be cut. Both groups have a base, so both players can leave.</source>
   <translation>3선의 두 칸 벌림은 끊기지 않습니다. 양쪽 모두 근거가 있어 둘 다 손을 뺄 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That is too narrow to hold two eyes.</source>
   <translation>두 눈을 내기에는 너무 좁습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You are Black. The fifth joseki is attach and extend. Touching a stone makes both sides stronger, so use it when you want a solid group. White has approached your D4 at F3. Attach on top, at F4.</source>
   <translation>내가 흑입니다. 다섯 번째는 붙여 뻗기 정석입니다. 돌을 붙이면 양쪽이 다 강해지므로 튼튼한 돌을 원할 때 씁니다. 백이 D4의 내 돌에 F3 자리로 걸쳤습니다. 위쪽 F4에 붙이세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White answers with a hane, which leaves your stone on F4 two liberties. Choose C6 (A) or F5 (B).</source>
   <translation>백이 젖혀 받아 F4의 내 돌은 활로가 둘 남았습니다. C6(A), F5(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Extend from a hane. Your stones have four liberties, and head for the centre.</source>
   <translation>젖히면 뻗으세요. 내 돌은 활로가 넷이 되고 중앙을 향합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White comes between your stones, and F4 is in atari.</source>
   <translation>백이 내 돌 사이에 들어와 F4의 돌이 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The fifth joseki goes on. You have D4, F4 and F5, and White has pushed from F3 to E3, toward the corner. Choose C6 (A), E4 (B) or D3 (C).</source>
   <translation>다섯 번째 정석이 이어집니다. 내 돌은 D4, F4, F5에 있고, 백이 F3에서 E3까지 귀 쪽으로 밀었습니다. C6(A), E4(B), D3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You keep the corner, and White extends for a base. You face the left side and the centre, and White has the lower side.</source>
   <translation>나는 귀를 지키고 백은 벌려 근거를 마련합니다. 나는 좌변과 중앙을 향하고 백은 하변을 차지합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That connection was not needed yet, and White walks into the corner.</source>
   <translation>아직 이을 필요가 없었고, 백이 귀로 들어옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White walks into the corner, and takes your base.</source>
   <translation>백이 귀로 들어와 내 근거를 빼앗습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The sixth joseki starts with a pincer. You answered White's F3 with H3, so White had no room to extend, and has jumped into the corner at C3. Block so that White's two stones stay apart. Choose C2 (A), E5 (B) or D3 (C).</source>
   <translation>여섯 번째 정석은 협공으로 시작합니다. 백의 F3 걸침을 H3에서 협공하자, 벌릴 자리가 없는 백이 귀의 C3에 뛰어들었습니다. 백 두 점이 갈라진 채 있도록 막으세요. C2(A), E5(B), D3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>F3 is cut off, and White crawls up the left side. Extend to D5, and stay on top.</source>
   <translation>F3의 돌은 끊겼고 백은 좌변으로 깁니다. D5에 뻗어 위를 지키세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Your wall and H3 now stand on both sides of White's F3.</source>
   <translation>이제 내 벽과 H3의 돌이 F3의 백돌 양쪽에 서 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White joins both stones, and your pincer has nothing to attack.</source>
   <translation>백이 두 돌을 이어 내 협공은 공격할 대상이 없어집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Finish the sixth joseki as White. You have widened the corner with D2 and C2, and Black has connected at E3. Black's wall ends at D5, and your stone on F3 is cut off behind it. Choose C6 (A), B3 (B) or F4 (C).</source>
   <translation>백으로 여섯 번째 정석을 마무리하세요. 나는 D2, C2의 돌로 귀를 넓혔고 흑은 E3에 이었습니다. 흑의 벽은 D5에서 끝나고, F3의 내 돌은 그 뒤에 끊겨 있습니다. C6(A), B3(B), F4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You jump ahead before Black can shut you in. You have the corner, and Black has the lower side with your one stone.</source>
   <translation>흑이 가두기 전에 앞으로 뜁니다. 나는 귀를, 흑은 내 한 점과 함께 하변을 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That stone was best given up. Black shuts in your corner, and you have two groups in trouble.</source>
   <translation>그 돌은 버리는 것이 최선이었습니다. 흑이 귀를 봉쇄해 곤란한 돌 무리가 둘이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That fills your own space, and lets Black shut you in.</source>
   <translation>내 궁도를 스스로 메우고 흑에게 봉쇄당합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Joseki: the 3-4 point</source>
   <translation>정석: 소목</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You are Black. Your stone on C4 is a 3-4 point, and would like to enclose the corner at E3. White has taken that point: the low approach. In the seventh joseki you answer solidly, and make sure that White cannot press you down. Choose B3 (A), D5 (B) or B5 (C).</source>
   <translation>내가 흑입니다. C4의 내 돌은 소목이고 E3에 굳히고 싶어 합니다. 백이 그 자리를 차지했습니다. 날일자 걸침입니다. 일곱 번째 정석에서는 튼튼하게 받아 백이 눌러 오지 못하게 합니다. B3(A), D5(B), B5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The diagonal move cannot be cut. It heads for the centre, and prepares both to extend up the left side and to press on E3.</source>
   <translation>마늘모는 끊기지 않습니다. 중앙을 향하면서 좌변 벌림과 E3의 돌 압박을 함께 준비합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That takes a tiny corner, and lets White press you down from above.</source>
   <translation>작은 귀만 차지하고 백에게 위에서 눌립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The second line is too low, and White can press you down from above.</source>
   <translation>2선은 너무 낮아 백이 위에서 누를 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Finish the seventh joseki as White. Black is strong now, with C4 and D5, and would like to pincer your stone on E3. Make a base first. Choose E2 (A), H3 (B) or F3 (C).</source>
   <translation>백으로 일곱 번째 정석을 마무리하세요. 흑은 C4, D5의 돌로 강해져 E3의 내 돌을 협공하고 싶어 합니다. 먼저 근거를 마련하세요. E2(A), H3(B), F3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The two-point extension gives you room for eyes. Black has the corner and the left side, and you have the lower side.</source>
   <translation>두 칸 벌림으로 눈을 낼 자리가 생깁니다. 흑은 귀와 좌변을, 나는 하변을 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You are Black. In the eighth joseki you take the corner at once. White has approached your C4 at E3. Play D3, diagonally from your stone and touching White's. This is called the kick.</source>
   <translation>내가 흑입니다. 여덟 번째 정석에서는 곧바로 귀를 차지합니다. 백이 C4의 내 돌에 E3 자리로 걸쳤습니다. 내 돌의 대각선이면서 백돌에 닿는 D3에 두세요. 마늘모 붙임이라고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>White stands up, and threatens to shut you in. The corner is yours, so look outward. Choose C3 (A), C6 (B), D4 (C) or D6 (D).</source>
   <translation>백이 올라서며 나를 가두려 합니다. 귀는 내 것이니 바깥을 보세요. C3(A), C6(B), D4(C), D6(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You get out along the left side. The kick made White stronger, but it gave you sure territory.</source>
   <translation>좌변으로 나갑니다. 마늘모 붙임은 백을 강하게 해 주었지만 나는 확실한 집을 얻었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The corner was safe already, and White can shut you in.</source>
   <translation>귀는 이미 안전했고, 백에게 봉쇄당할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That is an empty triangle, and White stays ahead of you.</source>
   <translation>빈삼각이고, 백이 계속 앞서 갑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Finish the eighth joseki as White. Black's kick at D3 has given you a wall of two stones, on E3 and E4, but it has no eyes yet. Choose F3 (A), F4 (B), J3 (C) or J4 (D).</source>
   <translation>백으로 여덟 번째 정석을 마무리하세요. 흑의 D3 마늘모 붙임으로 E3, E4에 두 점의 벽이 생겼지만 아직 눈이 없습니다. F3(A), F4(B), J3(C), J4(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>From two stones, skip three points. That uses the wall fully, and gives it a base.</source>
   <translation>이립삼전, 두 점에서는 세 칸을 벌립니다. 벽을 다 살리면서 근거도 마련합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That is an empty triangle, and makes no base.</source>
   <translation>빈삼각이고 근거도 생기지 않습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Joseki: playing from above</source>
   <translation>정석: 높은 걸침과 어깨 짚기</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You are Black. In the ninth joseki White approaches your 3-4 point on C4 from the fourth line, at E4. This high approach leaves room underneath. Attach there, at E3.</source>
   <translation>내가 흑입니다. 아홉 번째 정석에서는 백이 C4의 내 소목에 4선인 E4에서 걸칩니다. 이 한 칸 높은 걸침은 아래가 비어 있습니다. 그곳 E3에 붙이세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>White blocks with a hane, and your stone on E3 has two liberties. Choose D3 (A), C6 (B) or F2 (C).</source>
   <translation>백이 젖혀 막아 E3의 내 돌은 활로가 둘입니다. D3(A), C6(B), F2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You draw back, so E3 is safe and the corner is yours.</source>
   <translation>끌어 두면 E3의 돌은 안전하고 귀는 내 것입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That reaches too far. White can put E3 in atari and break into the corner.</source>
   <translation>지나친 수입니다. 백이 E3의 돌을 단수치고 귀를 부술 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>White puts E3 in atari, and breaks into the corner.</source>
   <translation>백이 E3의 돌을 단수치고 귀를 부숩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Go on with the ninth joseki as White. Black has drawn back to D3. Your stones on E4 and F3 touch only diagonally. Choose E2 (A) or F4 (B).</source>
   <translation>백으로 아홉 번째 정석을 이어 가세요. 흑이 D3에 끌었습니다. E4, F3의 내 돌은 대각선으로만 닿아 있습니다. E2(A), F4(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You connect, and Black jumps up the left side so as not to be shut in. Now make your base. Choose K3 (A) or G3 (B).</source>
   <translation>내가 잇자 흑은 갇히지 않으려고 좌변으로 뜁니다. 이제 근거를 마련하세요. K3(A), G3(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>From two stones, skip three points. Black has about ten points in the corner, and you have a safe group on the side.</source>
   <translation>이립삼전, 두 점에서는 세 칸을 벌립니다. 흑은 귀에 열 집쯤을, 나는 변에 안전한 돌 무리를 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You are Black. In the tenth joseki you have begun on the 3-3 point, C3, which takes the corner in one move but is low. White plays D4, diagonally above it: a shoulder hit. Do not let White block both sides. Choose B2 (A), C2 (B), C4 (C) or D3 (D).</source>
   <translation>내가 흑입니다. 열 번째 정석은 삼삼 C3에서 시작합니다. 한 수로 귀를 차지하지만 낮습니다. 백이 그 대각선 위 D4에 둡니다. 어깨 짚기입니다. 백이 양쪽을 다 막게 두지 마세요. B2(A), C2(B), C4(C), D3(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You crawl along the third line, where each stone makes territory.</source>
   <translation>3선을 기면 한 점마다 집이 생깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That hides in the corner, and White presses you down on both sides.</source>
   <translation>귀에 숨어서 백에게 양쪽으로 눌립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Go on with the tenth joseki as White. Black has crawled from C3 to D3, under your stone on D4, and threatens a hane at its head. Choose D5 (A), E5 (B) or E4 (C).</source>
   <translation>백으로 열 번째 정석을 이어 가세요. 흑이 C3에서 D4의 내 돌 아래 D3까지 기었고, 그 머리를 젖히려 합니다. D5(A), E5(B), E4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Extending keeps you ahead and on top, with nothing to cut.</source>
   <translation>뻗으면 앞서면서 위를 지키고 끊길 곳도 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That goes the wrong way. Black comes out along the lower side, above the third line.</source>
   <translation>방향이 틀렸습니다. 흑이 3선 위로 올라서며 하변으로 나옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That is too loose, and Black pushes on along the lower side.</source>
   <translation>너무 느슨해서 흑이 하변으로 계속 밀고 나옵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Finish the tenth joseki as Black. You have C3 and D3, and White has D4 and E4 above them. Get out before White blocks the lower side. Choose F2 (A), B2 (B) or D2 (C).</source>
   <translation>흑으로 열 번째 정석을 마무리하세요. 내 돌은 C3, D3에 있고 그 위 D4, E4에 백돌이 있습니다. 백이 하변을 막기 전에 나가세요. F2(A), B2(B), D2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>The knight's move slides ahead. You have safe territory, and White has stones that face the centre.</source>
   <translation>날일자로 앞서 달립니다. 나는 확실한 집을, 백은 중앙을 향한 돌을 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That is an empty triangle, and lets White block the lower side.</source>
   <translation>빈삼각이고, 백이 하변을 막게 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That hides in the corner, and lets White block the lower side.</source>
   <translation>귀에 숨어서 백이 하변을 막게 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Defending weak groups</source>
   <translation>약한 돌 지키기</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Towards 10 kyu</source>
   <translation>10급을 향하여</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are Black. A group is weak when it has neither room for two eyes nor a way to friends. White's H3 has come close to your lone stone on K3. The first remedy is a base. There is still room to the right. Choose K2 (A), N3 (B) or L3 (C).</source>
   <translation>내가 흑입니다. 두 눈을 낼 자리도, 내 편에게 가는 길도 없는 돌은 약합니다. H3의 백돌이 K3에 홀로 있는 내 돌에 다가왔습니다. 첫째 처방은 근거입니다. 오른쪽에 아직 자리가 있습니다. K2(A), N3(B), L3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>The two-point extension makes a base, and reaches toward your Q4.</source>
   <translation>두 칸 벌림으로 근거를 마련하고 Q4의 내 돌에도 가까워집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Your stones on J3 and M3 have a small base, but White has closed in on both sides, at G3 and O3. The second remedy is to head for the centre, before White shuts you in. Choose J5 (A), K3 (B), L2 (C) or M5 (D).</source>
   <translation>J3, M3의 내 돌은 작은 근거가 있지만 백이 G3, O3 양쪽에서 다가왔습니다. 둘째 처방은 갇히기 전에 중앙으로 나가는 것입니다. J5(A), K3(B), L2(C), M5(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>A group that is out in the open cannot be surrounded, and it keeps White's groups apart.</source>
   <translation>넓은 곳으로 나온 돌은 포위되지 않고, 백돌도 갈라놓습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That fills your own eye space, and lets White shut you in.</source>
   <translation>내 궁도를 스스로 메우고 백에게 봉쇄당합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Living small at the edge gives White the whole outside.</source>
   <translation>가장자리에서 작게 살면 바깥을 모두 백에게 내줍니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are White. Your stones on G3 and G5 were running up the board, and Black has capped them at G7. Black has E5 on their left, but their right is more open. Go around the cap. Choose G2 (A), G4 (B) or J5 (C).</source>
   <translation>내가 백입니다. G3, G5의 내 돌이 위로 달아나는데 흑이 G7에 모자를 씌웠습니다. 왼쪽에는 E5의 흑돌이 있지만 오른쪽은 더 열려 있습니다. 모자를 돌아 나가세요. G2(A), G4(B), J5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You come out on the open side, and lean toward Black's corner as you go.</source>
   <translation>열린 쪽으로 나오면서 흑의 귀에도 기댑니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>There is no room for two eyes at the edge, and Black can shut you in.</source>
   <translation>가장자리에는 두 눈을 낼 자리가 없고, 흑에게 봉쇄당할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That connection was not needed yet, and Black can shut you in.</source>
   <translation>아직 이을 필요가 없었고, 흑에게 봉쇄당할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are Black. Do not defend what is safe. White has played C9, near your corner group of C3, D4 and C6. Ask two questions: has it room for two eyes, and can it get out? Choose B4 (A), F17 (B) or C5 (C).</source>
   <translation>내가 흑입니다. 안전한 돌은 지키지 마세요. 백이 C3, D4, C6의 내 귀 가까이 C9에 두었습니다. 두 가지를 물어보세요. 두 눈을 낼 자리가 있는가? 바깥으로 나갈 수 있는가? B4(A), F17(B), C5(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>It has both, so you are free to take a large point.</source>
   <translation>둘 다 되므로 마음 놓고 큰 곳을 차지할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>The group had both already. That move is nearly a pass.</source>
   <translation>이미 둘 다 되는 돌이었습니다. 그 수는 한 수 쉰 것이나 다름없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are White. The last remedy is to let go. Your stone on F3 lies against Black's wall, with more Black stones on H3 and G5. It is one stone, and it cuts nothing. Choose F4 (A), G3 (B) or O3 (C).</source>
   <translation>내가 백입니다. 마지막 처방은 버리는 것입니다. F3의 내 돌은 흑의 벽에 붙어 있고 H3, G5에도 흑돌이 있습니다. 한 점뿐이고 아무것도 끊고 있지 않습니다. F4(A), G3(B), O3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You give up one stone, and play where the board is open. A small loss now is better than a large one later.</source>
   <translation>한 점을 버리고 넓은 곳에 둡니다. 지금의 작은 손해가 나중의 큰 손해보다 낫습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Now there are two stones to lose, and Black gains by chasing them.</source>
   <translation>이제 잃을 돌이 둘이 되고, 흑은 그것을 쫓으며 이득을 봅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>Attacking for profit</source>
   <translation>공격으로 이득 보기</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You are Black. The aim of an attack is seldom to kill. It is to gain something while the other side runs. First take away the base. White's stone on F3, beside your corner on D4, would like to extend to J3. Choose F2 (A), H3 (B) or J3 (C).</source>
   <translation>내가 흑입니다. 공격의 목적은 대개 잡는 것이 아니라, 상대가 달아나는 동안 이득을 얻는 것입니다. 먼저 근거를 빼앗으세요. D4의 내 귀 옆에 있는 F3의 백돌은 J3까지 벌리고 싶어 합니다. F2(A), H3(B), J3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>The pincer takes that room away, and starts your own lower side too.</source>
   <translation>협공으로 그 자리를 빼앗고 내 하변도 키우기 시작합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>From below you threaten nothing. White covers your stone and grows strong.</source>
   <translation>아래에서는 아무 위협도 되지 않습니다. 백이 내 돌을 덮어 강해집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White's stone on L3 has no base between your H3 and N3, so it must run to the centre. Attack from a little way off: touching a weak stone only helps it to grow strong. Choose L5 (A), L2 (B) or M2 (C).</source>
   <translation>L3의 백돌은 H3, N3의 내 돌 사이에서 근거가 없어 중앙으로 달아나야 합니다. 조금 떨어져서 공격하세요. 약한 돌에 붙이면 강해지도록 도와줄 뿐입니다. L5(A), L2(B), M2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>The cap stands in its way. Whichever side White comes out on, you build on the other.</source>
   <translation>모자가 앞길을 막습니다. 백이 어느 쪽으로 나오든 나는 반대쪽을 키웁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>From below you only push White toward the centre, where it wants to go.</source>
   <translation>아래에서 두면 백을 가고 싶어 하는 중앙으로 밀어 줄 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White has jumped from L3 to L5. You have H3 and H5 on its left, and N3 on its right, next to your corner on Q4. Chase it with a move that also surrounds something. Choose N5 (A), L2 (B) or L6 (C).</source>
   <translation>백이 L3에서 L5까지 뛰었습니다. 그 왼쪽 H3, H5에, 오른쪽에는 Q4의 내 귀 옆 N3에 내 돌이 있습니다. 무언가를 둘러싸면서 쫓는 수를 두세요. N5(A), L2(B), L6(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White must keep running, and your lower right grows. That is the profit of an attack.</source>
   <translation>백은 계속 달아나야 하고 내 우하는 커집니다. 이것이 공격의 이득입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That takes a point or two at the edge, and lets White turn on your stones.</source>
   <translation>가장자리에서 한두 집을 얻을 뿐이고 백에게 반격을 허용합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>Touching White's stones helps them to grow strong, and yours is left alone in the centre.</source>
   <translation>백돌에 붙이면 강해지도록 도와주고, 내 돌은 중앙에 홀로 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White has two weak groups on the lower side: H3 and H5, and M3 and M5. Your K3 stands between them. Two weak groups are much harder to save than one. Keep them apart. Choose J2 (A), K5 (B) or K2 (C).</source>
   <translation>하변에 약한 백돌 무리가 둘 있습니다. H3, H5의 돌과 M3, M5의 돌입니다. 그 사이 K3에 내 돌이 있습니다. 약한 돌 둘은 하나보다 훨씬 수습하기 어렵습니다. 갈라놓으세요. J2(A), K5(B), K2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You get out and keep them apart. When White helps one, you attack the other.</source>
   <translation>나가면서 둘을 갈라놓습니다. 백이 한쪽을 돌보면 다른 쪽을 공격합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That lets White join over the top of you, and then you are the weak one.</source>
   <translation>백이 내 돌 위로 이어 버리면 약한 쪽은 내가 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White's three stones on F3, F4 and H3 are cramped by your K4. Your corner stones on D4 and C6 face the left side. Attack from the side that builds something for you. Choose E4 (A), G2 (B) or F6 (C).</source>
   <translation>F3, F4, H3의 백 석 점은 K4의 내 돌 때문에 비좁습니다. 귀에 있는 D4, C6의 내 돌은 좌변을 향합니다. 나에게 무언가를 만들어 주는 공격 방향을 고르세요. E4(A), G2(B), F6(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You press from above, and the left side grows while White looks for eyes.</source>
   <translation>위에서 압박하면 백이 눈을 찾는 동안 좌변이 커집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That pushes from behind. White gets ahead of you, and you gain nothing.</source>
   <translation>뒤에서 미는 수입니다. 백이 앞서 나가고 나는 얻는 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>It is too early to go for the eyes. White is not shut in, and can catch that stone.</source>
   <translation>눈을 빼앗기에는 이릅니다. 백은 갇혀 있지 않고 그 돌을 잡을 수도 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Races with eyes</source>
   <translation>눈이 있는 수상전</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are Black. When one group in a race has an eye and the other has none, the shared liberties count only for the one with the eye. You have an eye on A1, and share C1 and C2 with White's stones from D1 to D3. White has three outside liberties, from E1 to E3. So it is three against three.</source>
   <translation>내가 흑입니다. 수상전에서 한쪽만 눈이 있으면 안 공배는 눈 있는 쪽의 수로만 셉니다. 나는 A1에 눈이 있고 D1부터 D3까지의 백돌과 C1, C2 자리를 함께 씁니다. 백의 바깥 활로는 E1부터 E3까지 셋입니다. 그러니 세 수 대 세 수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White has to fill the shared liberties alone. Go on.</source>
   <translation>안 공배는 백 혼자 메워야 합니다. 계속하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are in atari, but so is White. Capture.</source>
   <translation>나도 단수이지만 백도 단수입니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White had five liberties and you had three, and you won. An eye beats no eye.</source>
   <translation>백은 활로가 다섯, 나는 셋이었는데 내가 이겼습니다. 유가무가입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>The shared liberties were yours. Filling one only loses it.</source>
   <translation>안 공배는 내 수였습니다. 메우면 그만큼 잃을 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Your corner group has no eye yet, only A1 and B1, and shares C1 and C2 with White's stones from D1 to D3. White has two outside liberties, E1 and E2. Win the race.</source>
   <translation>귀의 내 돌 무리는 A1, B1 자리만 있고 아직 눈이 없으며, D1부터 D3까지의 백돌과 C1, C2 자리를 함께 씁니다. 백의 바깥 활로는 E1, E2 둘입니다. 수상전을 이기세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>With an eye on A1, the shared liberties are yours, and White is a move too slow.</source>
   <translation>A1에 눈이 나면 안 공배는 내 수가 되고 백이 한 수 늦습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White takes your eye away, and now you cannot win.</source>
   <translation>백이 내 눈을 없애 이제 이길 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are White. Both groups have an eye of one point: Black's is on A1, and yours on E2. They share C1 and C2. With equal eyes, neither side can afford to fill the last shared liberty. You also have an outside liberty, on G3. Do what is best for your stones.</source>
   <translation>내가 백입니다. 양쪽 다 한 집짜리 눈이 있습니다. 흑은 A1, 나는 E2입니다. C1, C2 자리는 함께 씁니다. 눈이 같으면 어느 쪽도 마지막 안 공배를 메울 수 없습니다. 나는 G3에 바깥 활로도 하나 있습니다. 내 돌에 가장 좋은 길을 택하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>It is seki already. To win, you would need as many extra outside liberties as there are shared ones.</source>
   <translation>이미 빅입니다. 이기려면 바깥 활로가 안 공배 수만큼 더 많아야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You filled your own eye, and an eye beats no eye.</source>
   <translation>내 눈을 스스로 메워 유가무가로 집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are Black. A large eye has more liberties than points, because it must be filled more than once. An eye of three points has three, one of four has five, and one of five has eight. You have a square of four, from C1 to D2, and White has five liberties, from G1 to G5. Choose G5 (A) or C1 (B).</source>
   <translation>내가 흑입니다. 큰 눈은 여러 번 메워야 하므로 자리 수보다 수가 많습니다. 삼궁은 세 수, 사궁은 다섯 수, 오궁은 여덟 수입니다. 나는 C1부터 D2까지 정사궁이고, 백은 G1부터 G5까지 활로가 다섯입니다. G5(A), C1(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White starts to fill your eye. Go on at G4.</source>
   <translation>백이 내 눈을 메우기 시작합니다. G4에 계속 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Go on at G3.</source>
   <translation>G3에 계속 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Now you are in atari. Capture the three stones.</source>
   <translation>이제 내가 단수입니다. 석 점을 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White must start again, and you have two liberties against two.</source>
   <translation>백은 처음부터 다시 메워야 하고, 이제 두 수 대 두 수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>A stone in your own eye costs liberties, and White wins the race.</source>
   <translation>내 눈 안에 두면 수가 줄어 백이 수상전을 이깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>Invading</source>
   <translation>침입</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You are Black. An area that is sketched out, but not yet closed, is a framework. To invade it, you need room to live or a way out. White has D7, D4 and G4 around the lower left, all on the fourth line. Choose B2 (A), E5 (B) or C3 (C).</source>
   <translation>내가 흑입니다. 윤곽은 잡혔지만 아직 닫히지 않은 진영을 모양이라고 합니다. 침입하려면 살 자리나 나갈 길이 있어야 합니다. 백은 좌하 둘레의 D7, D4, G4에 돌이 있고 모두 4선입니다. B2(A), E5(B), C3(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>Under a star point, the 3-3 point has room to live.</source>
   <translation>화점 아래의 삼삼에는 살 자리가 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That is too deep. White takes the 3-3 point, and you have no room.</source>
   <translation>너무 깊습니다. 백이 삼삼을 차지해 자리가 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That floats above White's stones, and lets White close the corner.</source>
   <translation>백돌 위에 떠 있을 뿐이고 백이 귀를 굳히게 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have invaded at C3, and White has blocked at D3. Inside the other side's area, make your space as wide as you can before you think of eyes. Choose C4 (A), B3 (B) or C2 (C).</source>
   <translation>내가 C3에 침입하자 백이 D3에 막았습니다. 상대 진영 안에서는 눈을 생각하기 전에 자리를 최대한 넓히세요. C4(A), B3(B), C2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You crawl the way that is open, and gain room along the left side.</source>
   <translation>열린 쪽으로 기어 좌변에 자리를 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That makes your space no wider, and White blocks the other side too.</source>
   <translation>궁도가 넓어지지 않고, 백이 다른 쪽도 막습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have crawled up the left side to B6, and played the hane at D2. White has blocked at E2, which puts D2 in danger. Finish the invasion. Choose B3 (A) or C2 (B).</source>
   <translation>좌변을 B6까지 기고 D2에 젖혔습니다. 백이 E2에 막아 D2의 돌이 위험합니다. 침입을 마무리하세요. B3(A), C2(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You connect, and have room for two eyes. What was White's corner is now yours.</source>
   <translation>이으면 두 눈을 낼 자리가 생깁니다. 백의 귀였던 곳이 이제 내 것입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That fills your own space, and White cuts off D2.</source>
   <translation>내 궁도를 스스로 메웠고, 백이 D2의 돌을 끊습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>On a side, look for a wide gap. White's stones on F3 and M3 have five empty points between them. Invade where you have room on both sides, and a way up. Choose J3 (A) or J2 (B).</source>
   <translation>변에서는 넓은 틈을 찾으세요. F3, M3의 백돌 사이는 다섯 칸입니다. 양옆에 자리가 있고 위로 나갈 길도 있는 곳에 침입하세요. J3(A), J2(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>On the third line, in the middle of the gap. It also turns M3 into a weak stone.</source>
   <translation>틈 한가운데의 3선입니다. M3의 돌도 약한 돌로 만듭니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>The second line is too low. White covers it from above, and you have no way out.</source>
   <translation>2선은 너무 낮습니다. 백이 위에서 덮으면 나갈 길이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have invaded at J3, between F3 and M3. White has played G4, and is about to cover your stone. You need not live on the spot: the invasion has worked if you get out. Choose J2 (A), J5 (B) or J4 (C).</source>
   <translation>F3, M3의 돌 사이 J3에 침입했습니다. 백이 G4에 두어 내 돌을 덮으려 합니다. 그 자리에서 살 필요는 없습니다. 빠져나가기만 해도 침입은 성공입니다. J2(A), J5(B), J4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You jump out. White's side is gone, and M3 must run too.</source>
   <translation>뛰어 나갑니다. 백의 변은 깨졌고 M3의 돌도 달아나야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>The White stone on D6 is in atari. Capture it by playing E6.</source>
   <translation>D6의 백돌이 단수입니다. E6에 두어 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>Your new stone is in atari itself. If White took it back, and you again, the game would never end. So a rule, called ko, forbids taking back at once.</source>
   <translation>방금 놓은 내 돌도 단수입니다. 백이 되따내고 내가 또 되따내면 대국이 끝나지 않습니다. 그래서 곧바로 되따내는 것을 금지하는데, 이것이 패 규칙입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White has to play elsewhere first. End the ko by filling D6.</source>
   <translation>백은 먼저 다른 곳에 두어야 합니다. D6에 이어서 패를 끝내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>Your stones are joined, and the ko is over.</source>
   <translation>내 돌이 이어져 패가 끝났습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>A turn has gone by, so White may take back now.</source>
   <translation>한 차례가 지났으므로 이제 백이 되따낼 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>This time White has just captured your stone on D6, and you may not take back at once. Make a threat that White must answer: put the stone on G3 in atari, at H3.</source>
   <translation>이번에는 백이 방금 D6의 내 돌을 따내서 곧바로 되따낼 수 없습니다. 백이 받아야 하는 팻감을 쓰세요. H3에 두어 G3의 돌에 단수를 치면 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White saves the stone. Now take the ko back on D6.</source>
   <translation>백이 돌을 살립니다. 이제 D6에 두어 패를 되따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>That is a ko fight: a threat, an answer, and the recapture.</source>
   <translation>팻감을 쓰고, 상대가 받고, 되따냅니다. 이것이 패싸움입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White fills the ko, and it is over.</source>
   <translation>백이 패를 이어서 패가 끝났습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>That is the ko rule. Superko is its general name: no position may come back. Make your threat on H3 first.</source>
   <translation>이것이 패 규칙입니다. 넓게는 동형 반복 금지라고 하며, 같은 모양을 다시 만들 수 없다는 뜻입니다. 먼저 H3에 팻감을 쓰세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Reducing</source>
   <translation>삭감</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You are Black. When a framework is too strong to invade, reduce it: play at its rim, where you can always get away. White has a strong corner with C4, E3 and E5, and has extended to K3. Choose G2 (A), H2 (B) or L4 (C).</source>
   <translation>내가 흑입니다. 모양이 너무 튼튼해 침입할 수 없으면 삭감하세요. 언제든 달아날 수 있는 언저리에 두는 것입니다. 백은 C4, E3, E5의 돌로 귀가 튼튼하고 K3까지 벌렸습니다. G2(A), H2(B), L4(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>A shoulder hit, diagonally above K3. It keeps White low, and your way home is open.</source>
   <translation>K3의 대각선 위에 두는 어깨 짚기입니다. 백을 낮게 누르고, 내가 돌아갈 길은 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too deep. White shuts it in, and grows stronger on the outside.</source>
   <translation>너무 깊습니다. 백이 그 돌을 가두고 바깥이 더 강해집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You have played the shoulder hit at L4, and White has pushed up from K3 to K4. A reducing stone wants the centre, not eyes at the edge. Choose L5 (A), L2 (B) or M2 (C).</source>
   <translation>내가 L4에 어깨를 짚자 백이 K3에서 K4까지 밀어 올렸습니다. 삭감하는 돌은 가장자리의 눈이 아니라 중앙을 원합니다. L5(A), L2(B), M2(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You stay level with White, and your own lower right grows behind the two stones.</source>
   <translation>백과 나란히 나아가고, 두 점 뒤로 내 우하가 커집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That goes the wrong way. White bends around L4, and the framework grows.</source>
   <translation>방향이 틀렸습니다. 백이 L4의 돌을 젖혀 모양이 커집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>The cap is the other way to reduce. White's framework runs from the lower left corner to K3. Play K5, two lines above that stone.</source>
   <translation>모자는 또 하나의 삭감 방법입니다. 백 모양은 좌하귀부터 K3까지입니다. 그 돌의 두 줄 위 K5에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>The framework can no longer grow toward the centre, and your stone is too high to be shut in.</source>
   <translation>모양은 더 이상 중앙으로 커지지 못하고, 내 돌은 높아서 갇히지 않습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You have capped White's K3 at K5, and White has defended the lower side with H4. Your stone has done its job. Choose G3 (A) or K7 (B).</source>
   <translation>K3의 백돌에 K5 자리로 모자를 씌우자 백이 H4에 두어 하변을 지켰습니다. 내 돌은 할 일을 다했습니다. G3(A), K7(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You step lightly away. Let White keep the smaller area: that was the bargain.</source>
   <translation>가볍게 물러납니다. 줄어든 집은 백에게 주세요. 그것이 거래였습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too greedy. White has just grown stronger there, and cuts you off.</source>
   <translation>욕심이 지나칩니다. 백은 방금 그곳이 강해졌고 내 돌을 끊어 버립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You are White. Now meet a reduction. Black has played the shoulder hit at L4, above your K3, and threatens to press you flat. Push, either up or along. Choose J2 (A), K2 (B), K4 (C) or L3 (D).</source>
   <translation>내가 백입니다. 이번에는 삭감에 맞섭니다. 흑이 K3의 내 돌 위 L4에 어깨를 짚어 납작하게 누르려 합니다. 위로든 옆으로든 미세요. J2(A), K2(B), K4(C), L3(D) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Pushing up guards the framework on your left.</source>
   <translation>밀어 올리면 왼쪽의 모양을 지킵니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Pushing along takes territory, and takes away Black's base.</source>
   <translation>옆으로 밀면 집을 얻고 흑의 근거를 빼앗습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too low. Black presses on top of K3, and your framework is gone.</source>
   <translation>너무 낮습니다. 흑이 K3의 돌 위를 눌러 내 모양이 사라집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Counting the endgame</source>
   <translation>끝내기 계산</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You are Black. To value a move, picture the result if you play there, then the result if White does, and take the difference. Count only territory and prisoners: the best order is nearly always the same under any rules. The walls stop at E2 and F2. Play the hane at F1.</source>
   <translation>내가 흑입니다. 한 수의 크기는 내가 둘 때의 결과와 백이 둘 때의 결과를 그려 보고 그 차이로 셉니다. 집과 사석만 세세요. 가장 좋은 순서는 어느 규칙에서나 거의 같습니다. 두 벽은 E2, F2에서 끝납니다. F1에 젖히세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White has lost the point G1. Had White played first, you would have lost D1. So this hane is worth two points.</source>
   <translation>백은 G1의 한 집을 잃었습니다. 백이 먼저 두었다면 내가 D1의 한 집을 잃었을 것입니다. 그러니 이 젖힘은 두 집입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Two places are left. The gap at the lower edge is worth two points. White's stones on D6 and E6 are in atari. Work out what capturing them is worth, and take the larger. Choose E1 (A) or F6 (B).</source>
   <translation>두 곳이 남았습니다. 아래쪽 1선의 빈 곳은 두 집입니다. D6, E6의 백돌은 단수입니다. 따내는 수의 크기를 계산해 더 큰 곳을 차지하세요. E1(A), F6(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Each captured stone counts twice: one prisoner, and one point of territory. So that was four points.</source>
   <translation>따낸 돌은 두 번 셉니다. 사석 하나와 집 하나입니다. 그러니 넉 집이었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That was the smaller place. White saves two stones, which is worth four points.</source>
   <translation>더 작은 곳이었습니다. 백이 넉 집짜리 두 점을 살립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Saving stones counts just as capturing does. White's two stones on D6 and E6 are in atari, and so are your three on E3, F3 and G3. Choose D3 (A) or F6 (B).</source>
   <translation>돌을 살리는 것도 따내는 것과 똑같이 셉니다. D6, E6의 백 두 점이 단수이고, E3, F3, G3의 내 석 점도 단수입니다. D3(A), F6(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Three stones are six points, and two are four. You took the larger.</source>
   <translation>석 점은 여섯 집, 두 점은 넉 집입니다. 더 큰 쪽을 차지했습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You took four points, and White takes six.</source>
   <translation>나는 넉 집을 얻고 백은 여섯 집을 얻습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>The two walls down the middle are open at both ends. At the top they stop one line from the edge, and at the bottom two lines from it. Which hane is larger? Choose F2 (A) or F9 (B).</source>
   <translation>가운데의 두 벽은 양 끝이 열려 있습니다. 위쪽은 가장자리까지 한 줄, 아래쪽은 두 줄이 남았습니다. 어느 젖힘이 더 클까요? F2(A), F9(B) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F2 could be cut off. Connect at E2.</source>
   <translation>백이 막았고 F2의 돌은 끊길 수 있습니다. E2에 이으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>A hane on the second line moves the border on the first line too. It is worth about six points, against two at the top.</source>
   <translation>2선 젖힘은 1선의 경계도 함께 옮깁니다. 여섯 집쯤이고, 위쪽은 두 집입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That is worth two points, and the hane on the second line is worth about six.</source>
   <translation>그것은 두 집이고, 2선 젖힘은 여섯 집쯤입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Finish this game. Three places are left, all gote: the gap at the top edge, White's two stones in atari on D6 and E6, and your three in atari on E3, F3 and G3. Take them from the largest down. Choose E9 (A), D3 (B) or F6 (C).</source>
   <translation>이 바둑을 마무리하세요. 남은 세 곳은 모두 후수입니다. 위쪽 1선의 빈 곳, 단수에 몰린 D6, E6의 백 두 점, 단수에 몰린 E3, F3, G3의 내 석 점입니다. 큰 곳부터 차례로 두세요. E9(A), D3(B), F6(C) 중에서 고르세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You took six points, and White takes four. Now play the hane at F9.</source>
   <translation>나는 여섯 집을, 백은 넉 집을 얻었습니다. 이제 F9에 젖히세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F9 is in atari. Connect at E9.</source>
   <translation>백이 막아 F9의 돌이 단수입니다. E9에 이으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Six, four, two: you got the first and the last. That ends the course. Keep playing, review your games, and solve a few problems every day.</source>
   <translation>여섯, 넷, 둘 가운데 처음과 마지막을 차지했습니다. 이것으로 과정이 끝났습니다. 계속 두고, 복기하고, 날마다 문제를 몇 개씩 푸세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That is the smallest of the three, and your three stones are still in atari.</source>
   <translation>셋 중 가장 작은 곳이고, 내 석 점은 여전히 단수입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>An empty point inside a group is called an eye. The White group in the lower left is surrounded, and has one eye, A1. That is its last liberty, so you may play there. Capture it.</source>
   <translation>돌 무리 안의 빈자리를 눈이라고 합니다. 좌하귀의 백돌 무리는 포위되어 있고 눈이 A1 하나입니다. 그곳이 마지막 활로이므로 둘 수 있습니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>One eye is not enough.</source>
   <translation>눈 하나로는 살 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>This White group has two eyes, A1 and C1. Try to play in either.</source>
   <translation>이 백돌 무리는 A1, C1에 두 눈이 있습니다. 어느 쪽이든 두어 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White would still have the other eye, and you cannot play both at once. A group with two eyes can never be captured: it is alive.</source>
   <translation>백에게 다른 눈이 남아 있고, 두 곳에 한꺼번에 둘 수는 없습니다. 두 눈이 난 돌은 절대 잡히지 않습니다. 이런 돌을 살았다고 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Your group in the lower left is surrounded. It holds three empty points: A2, A1 and B1. Find the one move that splits them into two eyes.</source>
   <translation>좌하귀의 내 돌 무리가 포위되었습니다. 안에 A2, A1, B1 세 곳의 빈자리가 있습니다. 이를 두 눈으로 나누는 한 수를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>A2 and B1 are two eyes, and you are alive.</source>
   <translation>A2, B1에 두 눈이 나서 살았습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White takes the middle point, and you can make only one eye.</source>
   <translation>백이 가운데를 차지해 눈을 하나밖에 낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>The White group at the top holds three empty points: D9, E9 and F9. Play where White would play, so that it can never make two eyes.</source>
   <translation>상변의 백돌 무리 안에 D9, E9, F9 세 곳의 빈자리가 있습니다. 백이 두고 싶은 자리에 먼저 두어 두 눈을 내지 못하게 하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White can make only one eye now. Such a group is dead: you could capture it whenever you like, so you need not.</source>
   <translation>이제 백은 눈을 하나밖에 낼 수 없습니다. 이런 돌은 죽은 돌입니다. 언제든 따낼 수 있으니 굳이 따내지 않아도 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White takes the middle point, and lives.</source>
   <translation>백이 가운데를 차지해 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>You seem to have eyes on A1 and C1. But your stones on D1 and E1 are not joined to the rest, and White could put them in atari. Join them without filling an eye.</source>
   <translation>A1, C1에 눈이 있는 것처럼 보입니다. 하지만 D1, E1의 내 돌은 나머지와 이어져 있지 않아 백이 단수를 칠 수 있습니다. 눈을 메우지 말고 이으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Now all your stones are one group, and both eyes are real.</source>
   <translation>이제 내 돌이 모두 한 무리가 되어 두 눈 모두 진짜 눈입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>That joins them, but fills one of your two eyes.</source>
   <translation>이어지기는 하지만 두 눈 중 하나를 메웠습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>D1 and E1 are in atari. You would have to fill C1 to save them: it has become a false eye.</source>
   <translation>D1, E1의 돌이 단수입니다. 살리려면 C1 자리를 메워야 하니, 그곳은 옥집이 되었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Ending and counting</source>
   <translation>종국과 계가</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Capturing is only a means. The winner is whoever holds more of the board: stones, and the empty points that they surround, called territory. Here Black has a wall up the middle and holds all to its left. White holds the four columns on the right.</source>
   <translation>따내기는 수단일 뿐입니다. 바둑판을 더 많이 차지한 쪽이 이깁니다. 돌과, 돌로 둘러싼 빈자리인 집을 합해서 셉니다. 여기서 흑은 가운데에 세로로 벽을 쌓아 그 왼쪽을 모두 차지했습니다. 백은 오른쪽 네 줄을 차지했습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Territory counts only when its border is closed. An empty point that both colours touch is a neutral point, and counts for nobody. Your wall, from E1 up to E9, has a gap. Find it, and close it.</source>
   <translation>경계를 다 막아야 집이 됩니다. 양쪽 돌에 모두 닿은 빈자리는 공배라 하며, 누구의 집도 아닙니다. E1에서 E9까지 이어진 내 벽에 틈이 있습니다. 찾아서 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Now the whole left side is yours. When you are not sure that all borders are closed, ask "Is the game over?" in the Learn menu.</source>
   <translation>이제 왼쪽은 모두 내 집입니다. 경계가 다 막혔는지 잘 모르겠으면 ‘배우기’ 메뉴에서 ‘대국이 끝났나요?’를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>That closes it, but leaves a point for White. You can do one better.</source>
   <translation>막히기는 하지만 백에게 한 집을 내줍니다. 한 집 더 이득인 수가 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>White pushes into the gap, and your territory is open.</source>
   <translation>백이 틈으로 밀고 들어와 내 집이 뚫렸습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>When no move would gain anything, you pass. Two passes in a row end the game. White has just passed. The White stone on A2 and yours on J9 are trapped, and can stay where they are. Choose Pass (Ctrl+P).</source>
   <translation>어디에 두어도 얻을 것이 없으면 패스합니다. 양쪽이 연달아 패스하면 대국이 끝납니다. 백이 방금 패스했습니다. A2의 백돌과 J9의 내 돌은 갇혀 있으니 그대로 두어도 됩니다. ‘패스’(Ctrl+P)를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Black has 19 stones and 26 empty points: 45. White has 15 stones and 21 empty points: 36. White also gets 7.5 points, the komi, for playing second: 43.5. So Black wins by 1.5. In your own games, the dead stones are marked for you.</source>
   <translation>흑은 돌 19개와 빈자리 26곳으로 45집입니다. 백은 돌 15개와 빈자리 21곳으로 36집이고, 나중에 둔 대가인 덤 7.5집을 더해 43.5집입니다. 그래서 흑이 1.5집 이겼습니다. 실제 대국에서는 사석이 자동으로 표시됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Stones that could not avoid capture are dead, and come off before the count. Mark those on A2 and J9: click each, or press Enter on it. Then accept the count (Ctrl+Enter).</source>
   <translation>잡힐 수밖에 없는 돌을 사석이라 하며, 계가하기 전에 들어냅니다. A2, J9의 돌을 각각 클릭하거나 그 위에서 Enter를 눌러 표시하세요. 그런 다음 계가를 확정하세요(Ctrl+Enter).</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Basic strategy</source>
   <translation>기본 전략</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Each of these three walls surrounds four points. In the lower left corner that takes 4 stones. On the top side it takes 6, and in the open 8. The edge is a wall that costs nothing. So take corners first, then sides, and the centre last.</source>
   <translation>세 개의 벽이 각각 네 집을 둘러싸고 있습니다. 좌하귀에서는 돌이 4개 들고, 상변에서는 6개, 중앙에서는 8개가 듭니다. 가장자리는 공짜로 얻는 벽입니다. 그러니 귀를 먼저, 그다음에 변을, 중앙은 마지막에 차지하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Open a game. The two lines nearest the edge hold too little, so play near a corner, on the third or fourth line from both edges. C3 is one such point.</source>
   <translation>첫 수를 두어 봅시다. 가장자리 쪽의 두 줄은 집이 너무 작게 나므로, 귀 근처에서 양쪽 가장자리로부터 3선이나 4선인 곳에 두세요. 예를 들면 C3입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>A stone there faces a corner, and is not too near the edge.</source>
   <translation>귀를 바라보면서 가장자리에 너무 가깝지도 않은 자리입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>On this small board the centre is near all four corners, so it is a good start too. On larger boards, begin in a corner.</source>
   <translation>이렇게 작은 바둑판에서는 중앙이 네 귀와 모두 가까워 역시 좋은 첫 수입니다. 더 큰 바둑판에서는 귀부터 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You may play there, but this step asks for a point such as C3, G3, C7 or G7.</source>
   <translation>그곳에도 둘 수 있지만, 이 단계에서는 C3, G3, C7, G7 같은 자리에 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Keep your stones together. D5 and E6 touch only diagonally, and White has one of the two points between them. Connect at the other.</source>
   <translation>내 돌은 이어 두세요. D5, E6의 두 돌은 대각선으로만 닿아 있고, 그 사이의 두 자리 중 하나에 백돌이 있습니다. 남은 자리에 이으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Joined stones share their liberties, and need only two eyes between them.</source>
   <translation>이어진 돌은 활로를 함께 쓰고, 눈도 합쳐서 두 개만 있으면 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That connects too: a White stone on D6 would be in atari at once.</source>
   <translation>그 수로도 연결됩니다. 백이 D6에 두면 곧바로 단수이기 때문입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White cuts, and you have two weak groups to look after.</source>
   <translation>백이 끊어서 돌봐야 할 약한 돌 무리가 둘이 되었습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>And keep White's stones apart. Cut between D5 and E6.</source>
   <translation>그리고 백돌은 갈라놓으세요. D5, E6 사이를 끊으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>When a group is surrounded, see to its eyes before anything else. Yours at the lower edge holds D1, E1, F1 and E2. Make it alive.</source>
   <translation>돌이 포위되면 무엇보다 눈부터 챙기세요. 하변의 내 돌 무리 안에 D1, E1, F1, E2 네 곳의 빈자리가 있습니다. 이 돌을 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That leaves three separate eyes. Never fill them: two are all that keeps a group alive.</source>
   <translation>따로 떨어진 눈이 세 개 났습니다. 눈은 절대 메우지 마세요. 두 눈이 있어야 돌이 살 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>This is a race: your stones on C2 and D2 and White's on E2 and F2 are both shut in, with no eyes. Count first. Each has two liberties, and it is your move. Fill one of White's.</source>
   <translation>수상전입니다. C2, D2의 내 돌과 E2, F2의 백돌이 모두 눈 없이 갇혀 있습니다. 먼저 활로를 세어 보세요. 각각 두 개이고 내 차례입니다. 백의 활로 하나를 메우세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White puts you in atari, but it is your move. Capture.</source>
   <translation>백이 단수를 쳤지만 내 차례입니다. 따내세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You were one move ahead. With as many liberties each, whoever plays first wins the race.</source>
   <translation>한 수 빨랐습니다. 활로 수가 같으면 먼저 두는 쪽이 수상전에서 이깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That takes no liberty from the two White stones.</source>
   <translation>그 수로는 백 두 점의 활로가 줄지 않습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You cannot save everything. Your stone on D4 is in atari, and so are your three on G7, G8 and G9. Save what is worth more, and give up the rest.</source>
   <translation>모든 돌을 살릴 수는 없습니다. D4의 내 한 점도, G7, G8, G9의 석 점도 단수입니다. 더 가치 있는 쪽을 살리고 나머지는 버리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You lost one stone and kept three. Stones that are small, or cannot escape, are best given up early.</source>
   <translation>한 점을 잃고 석 점을 지켰습니다. 작은 돌이나 달아날 수 없는 돌은 일찍 버리는 것이 좋습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes three stones, and the two that you ran with can still be chased to the edge.</source>
   <translation>백이 석 점을 따내고, 달아난 두 점도 여전히 가장자리까지 몰릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes the three stones.</source>
   <translation>백이 석 점을 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Know when to stop. Every border here is closed, and no group is in danger. Do what is best.</source>
   <translation>멈출 때를 알아야 합니다. 여기서는 경계가 모두 막혔고 위험한 돌도 없습니다. 최선의 선택을 해 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Pass when no border is open, no group is in danger, and no neutral point is left.</source>
   <translation>열린 경계도, 위험한 돌도, 남은 공배도 없으면 패스합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That gains nothing. Your own territory counts already, and a stone in White's has no room for two eyes. Pass.</source>
   <translation>그 수로는 얻는 것이 없습니다. 내 집은 이미 점수에 들어가 있고, 백의 집에 놓은 돌은 두 눈을 낼 공간이 없습니다. 패스하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/course/8-your-first-game.sgf" />
   <source>Your first game</source>
   <translation>첫 대국</translation>
  </message>
  <message>
   <location filename="../lessons/course/8-your-first-game.sgf" />
   <source>You know all the rules. Place a stone to start a real game against the computer, on an easy level. Undo is always there. The Learn menu has hints, "Suggest a move" and "Is the game over?". When nothing is left to gain, pass. Everyone loses their first games, so just enjoy it.</source>
   <translation>이제 규칙을 모두 배웠습니다. 돌을 놓으면 쉬운 난이도의 컴퓨터와 실전 대국이 시작됩니다. ‘무르기’는 언제든 쓸 수 있습니다. ‘배우기’ 메뉴에는 힌트, ‘다음 수 추천’, ‘대국이 끝났나요?’가 있습니다. 더 얻을 것이 없으면 패스하세요. 처음에는 누구나 지니까 편하게 즐기세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Capture</source>
   <translation>돌 잡기</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>White to play. Capture the marked stone.</source>
   <translation>백 차례입니다. 표시된 돌을 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Give atari from the side on which the stones would get out.</source>
   <translation>돌이 빠져나갈 쪽에서 단수를 치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Go straight for the capture: fill the marked stones' liberties.</source>
   <translation>바로 잡으러 가세요. 표시된 돌의 활로를 메우면 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black to play. Capture the marked stones.</source>
   <translation>흑 차례입니다. 표시된 돌들을 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Stones leave the board when their last liberty is filled.</source>
   <translation>마지막 활로가 메워진 돌은 바둑판에서 들어냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Black to play. Capture the marked stone.</source>
   <translation>흑 차례입니다. 표시된 돌을 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Both sides were in atari, so whoever plays first captures.</source>
   <translation>양쪽 모두 단수였으므로 먼저 두는 쪽이 따냅니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A stone may go where it has no liberty, if it captures.</source>
   <translation>상대 돌을 따낼 때는 활로가 없는 자리에도 둘 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>White to play. Capture the marked stones.</source>
   <translation>백 차례입니다. 표시된 돌들을 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Filling a liberty at once would fail. A quiet move comes first.</source>
   <translation>곧바로 활로를 메우면 실패합니다. 조용한 수가 먼저입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Drive stones towards the edge, where they run out of room.</source>
   <translation>달아날 곳이 없는 가장자리 쪽으로 돌을 모세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Get out of atari first, and the marked stones stay shut in.</source>
   <translation>먼저 단수에서 벗어나면, 표시된 돌은 갇힌 채로 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Take the liberty at which the stones would gain the most.</source>
   <translation>상대가 활로를 가장 많이 늘릴 수 있는 자리를 먼저 차지하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>The stones have no way out.</source>
   <translation>이 돌들은 빠져나갈 길이 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Connecting does not help White, who is short of liberties.</source>
   <translation>백은 활로가 부족해 이어도 소용없습니다.</translation>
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
   <translation>그러면 패가 될 뿐입니다. 패 없이 해결하는 수가 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Connecting does not help stones that are short of liberties.</source>
   <translation>활로가 부족한 돌은 이어도 소용없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Give atari from the side on which the stones would connect.</source>
   <translation>상대가 이으려는 쪽에서 단수를 치세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Black to play. Capture one of the marked groups.</source>
   <translation>흑 차례입니다. 표시된 돌 무리 중 하나를 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A double atari: only one of the two can be saved.</source>
   <translation>양단수입니다. 둘 중 하나만 살릴 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A double atari: White cannot save both.</source>
   <translation>양단수입니다. 백은 양쪽을 다 살릴 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Escape</source>
   <translation>탈출</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black to play. Save the marked stones.</source>
   <translation>흑 차례입니다. 표시된 돌들을 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Joined to their friends, the stones share their liberties.</source>
   <translation>같은 편 돌과 이어지면 활로를 함께 씁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black's stones are caught.</source>
   <translation>흑돌이 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Capturing an attacker gives the stones new liberties.</source>
   <translation>공격하는 돌을 따내면 새 활로가 생깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White to play. Save the marked stones.</source>
   <translation>백 차례입니다. 표시된 돌들을 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>An atari on an attacker gains the time to get out.</source>
   <translation>공격하는 돌에 단수를 쳐서 빠져나갈 시간을 법니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White's stones are caught.</source>
   <translation>백돌이 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Extending gives the stones more liberties.</source>
   <translation>뻗으면 활로가 늘어납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black to play. Save the marked stone.</source>
   <translation>흑 차례입니다. 표시된 돌을 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>A move a step away from the stones can help them more than extending.</source>
   <translation>그냥 뻗는 것보다 한 걸음 떨어진 수가 더 도움이 될 때가 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Extend on the side where the stones cannot be chased down.</source>
   <translation>몰려서 잡히지 않는 쪽으로 뻗으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>The stones can no longer be caught.</source>
   <translation>이제 이 돌들은 잡히지 않습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White cannot go on chasing, as its own stones are too weak.</source>
   <translation>백은 자기 돌이 너무 약해 더 쫓아올 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>The ladder runs into a friendly stone, so it fails.</source>
   <translation>축머리에 같은 편 돌이 있어 축이 성립하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Ladder</source>
   <translation>축</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder: the stones are in atari at every step, until there is no more room.</source>
   <translation>축입니다. 더 갈 곳이 없을 때까지 계속 단수로 몰립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Drive stones towards your own, where they gain no liberties.</source>
   <translation>활로가 늘지 않도록 내 돌이 있는 쪽으로 모세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder: White is in atari at every step, until there is no more room.</source>
   <translation>축입니다. 백은 달아날 곳이 없어질 때까지 매번 단수에 몰립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Choose the ladder that misses White's stones.</source>
   <translation>백돌에 걸리지 않는 방향으로 축을 모세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder can turn when it meets other stones.</source>
   <translation>축은 다른 돌을 만나면 방향이 꺾일 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>Net</source>
   <translation>장문</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>A net: do not touch the stones, but close their way out.</source>
   <translation>장문입니다. 돌에 붙이지 말고 나갈 길을 막으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>A net: whichever way White pushes, Black blocks.</source>
   <translation>장문입니다. 백이 어느 쪽으로 나와도 흑이 막습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>White can take the stone in the gap, but is squeezed and caught.</source>
   <translation>백은 틈에 놓인 돌을 따낼 수 있지만, 조임을 당해 잡힙니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>Black stays one step ahead, so White never gains enough liberties.</source>
   <translation>흑이 늘 한발 앞서 있어 백은 활로를 충분히 늘리지 못합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>A snapback: taking one stone leaves the others with a single liberty.</source>
   <translation>환격입니다. 한 점을 따낸 돌에는 활로가 하나만 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>A snapback: taking one stone leaves White with a single liberty.</source>
   <translation>환격입니다. 백이 한 점을 따내도 활로가 하나만 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>The first moves prepare a snapback.</source>
   <translation>처음 몇 수가 환격을 준비합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Throw-in</source>
   <translation>먹여치기</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>A stone given up can take away a liberty.</source>
   <translation>한 점을 먹여쳐서 활로를 줄일 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Black to play. Make the marked group live.</source>
   <translation>흑 차례입니다. 표시된 돌 무리를 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>A stone thrown in leaves the attackers short of liberties.</source>
   <translation>먹여치면 공격하던 돌이 자충에 걸립니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Black dies.</source>
   <translation>흑이 죽습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>White to play. Kill the marked group.</source>
   <translation>백 차례입니다. 표시된 돌 무리를 죽이세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>A stone thrown in spoils the eye, even if it is captured.</source>
   <translation>먹여친 돌은 따내져도 눈을 옥집으로 만듭니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black lives.</source>
   <translation>흑이 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Black to play. Kill the marked group.</source>
   <translation>흑 차례입니다. 표시된 돌 무리를 죽이세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White lives.</source>
   <translation>백이 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <source>White to play. Make the marked group live.</source>
   <translation>백 차례입니다. 표시된 돌 무리를 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>White dies.</source>
   <translation>백이 죽습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Connect</source>
   <translation>연결</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Black to play. Connect the marked stones.</source>
   <translation>흑 차례입니다. 표시된 돌들을 연결하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Stones that touch along a line cannot be cut.</source>
   <translation>선을 따라 맞닿은 돌은 끊을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White keeps the stones apart.</source>
   <translation>백이 돌을 갈라놓습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Catching the cutting stones connects your own.</source>
   <translation>끊고 있는 돌을 잡으면 내 돌이 이어집니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Stones can link up along the edge, where a cutting stone has few liberties.</source>
   <translation>가장자리에서는 끊는 돌의 활로가 적으므로, 가장자리를 따라 건너갈 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>One move in the gap leaves an answer to every cut.</source>
   <translation>사이에 한 수 두면 어디를 끊어 와도 대응할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White to play. Connect the marked stones.</source>
   <translation>백 차례입니다. 표시된 돌들을 연결하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Black keeps the stones apart.</source>
   <translation>흑이 돌을 갈라놓습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White cannot get between the stones now.</source>
   <translation>이제 백은 돌 사이를 가를 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Cut</source>
   <translation>끊기</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Black to play. Keep the marked stones apart.</source>
   <translation>흑 차례입니다. 표시된 돌들이 이어지지 못하게 하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>White is in two groups now, and each has to look after itself.</source>
   <translation>이제 백은 두 무리로 나뉘어 각자 살길을 찾아야 합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>White to play. Keep the marked stones apart.</source>
   <translation>백 차례입니다. 표시된 돌들이 이어지지 못하게 하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>As long as the cutting stones are safe, the groups stay apart.</source>
   <translation>끊고 있는 돌이 무사하면 상대는 이어지지 못합니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Now Black cannot be cut.</source>
   <translation>이제 흑을 끊을 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>The way along the edge is closed.</source>
   <translation>가장자리로 건너가는 길이 막혔습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Play where the stones would link up.</source>
   <translation>상대가 이으려는 자리에 먼저 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Capturing race</source>
   <translation>수상전</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>White to play. Win the capturing race between the marked groups.</source>
   <translation>백 차례입니다. 표시된 돌 무리 사이의 수상전을 이기세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Count both sides' liberties: the race is won by one move.</source>
   <translation>양쪽의 수를 세어 보세요. 한 수 차이로 이기는 수상전입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>White cannot win the race now.</source>
   <translation>이제 백은 수상전을 이길 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>With an eye, the shared liberties count for you alone.</source>
   <translation>눈이 있으면 안쪽 공배는 내 수로만 셉니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Gain liberties first, and then fill the other side's.</source>
   <translation>먼저 내 수를 늘리고, 그다음에 상대의 수를 줄이세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black to play. Win the capturing race between the marked groups.</source>
   <translation>흑 차례입니다. 표시된 돌 무리 사이의 수상전을 이기세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black cannot win the race now.</source>
   <translation>이제 흑은 수상전을 이길 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Start where the other side would gain liberties.</source>
   <translation>상대가 수를 늘릴 자리부터 두세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black wins the race for liberties by one move.</source>
   <translation>흑이 수상전에서 한 수 차이로 이깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>In a capturing race, fill the outside liberties before the shared ones.</source>
   <translation>수상전에서는 안쪽 공배보다 바깥 공배를 먼저 메우세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>That only leads to a seki.</source>
   <translation>그러면 빅이 될 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Eye shape</source>
   <translation>눈 모양</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>The vital point divides the space into two eyes.</source>
   <translation>급소에 두면 궁도가 두 눈으로 나뉩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Taking the diagonal point makes the eye a real one.</source>
   <translation>대각선 자리를 차지하면 진짜 눈이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>After a stone on the vital point, the space makes only one eye.</source>
   <translation>급소에 치중하면 이 궁도에서는 눈이 하나만 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>One of the eyes is false, so White has only one.</source>
   <translation>한쪽이 옥집이어서 백의 눈은 하나뿐입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>White can capture the stones inside, but their shape leaves only one eye.</source>
   <translation>백은 안의 돌을 따낼 수 있지만, 따낸 모양에서는 눈이 하나만 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Taking the diagonal point makes the eye a false one.</source>
   <translation>대각선 자리를 차지하면 그 눈은 옥집이 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>The stones inside can be captured, but they leave only one eye.</source>
   <translation>안의 돌은 잡히지만, 따낸 자리에는 눈이 하나만 납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Live</source>
   <translation>살리기</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Capturing stones can make the second eye.</source>
   <translation>돌을 따내서 두 번째 눈을 낼 수도 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Black has room for two eyes, whatever White does.</source>
   <translation>백이 어떻게 두어도 흑은 두 눈을 낼 공간이 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Make one eye at once, in a way that leaves room for the other.</source>
   <translation>다른 눈을 낼 공간을 남기면서 한 눈을 바로 만드세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>First make the eye space as wide as it can be.</source>
   <translation>먼저 궁도를 최대한 넓히세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Mend the weak point first, and there is room for two eyes.</source>
   <translation>약점을 먼저 지키면 두 눈을 낼 공간이 생깁니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>In the corner, the points next to the corner point often decide life and death.</source>
   <translation>귀에서는 맨 구석의 바로 옆자리가 사활을 가를 때가 많습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>The point where the other side would kill is the point to live on.</source>
   <translation>상대가 잡으러 올 급소가 곧 내가 사는 급소입니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Kill</source>
   <translation>죽이기</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Narrowing the eye space from outside leaves room for only one eye.</source>
   <translation>바깥에서 궁도를 좁히면 눈 하나를 낼 공간만 남습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Play where the stones would connect, and they cannot make two eyes.</source>
   <translation>상대가 이을 자리에 두면, 그 돌은 두 눈을 낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>White cannot make two eyes.</source>
   <translation>백은 두 눈을 낼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Play inside first, on the point that the group needs for its eyes.</source>
   <translation>눈을 내는 데 필요한 자리에 먼저 치중하세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White to play. Make a ko for the life of the marked group.</source>
   <translation>백 차례입니다. 표시된 돌 무리를 패로 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>The group cannot live outright, but winning this ko saves it.</source>
   <translation>그냥은 살 수 없지만, 이 패를 이기면 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black to play. Make a ko for the life of the marked group.</source>
   <translation>흑 차례입니다. 표시된 돌 무리를 패로 살리세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black to play. Make a ko to kill the marked group.</source>
   <translation>흑 차례입니다. 표시된 돌 무리를 패로 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>The group cannot be killed outright, but now its life hangs on this ko.</source>
   <translation>그냥은 잡을 수 없지만, 이제 이 패에 생사가 걸렸습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White to play. Make a ko to kill the marked group.</source>
   <translation>백 차례입니다. 표시된 돌 무리를 패로 잡으세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>White to play. Save the marked group. A seki is enough.</source>
   <translation>백 차례입니다. 표시된 돌 무리를 살리세요. 빅이어도 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>A seki: whoever fills a shared liberty is captured, so both sides live.</source>
   <translation>빅입니다. 안쪽 공배를 메우는 쪽이 잡히므로 둘 다 삽니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Black to play. Save the marked group. A seki is enough.</source>
   <translation>흑 차례입니다. 표시된 돌 무리를 살리세요. 빅이어도 됩니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Black to play. Close the last open border, and gain as much as you can.</source>
   <translation>흑 차례입니다. 마지막 남은 경계를 마무리하며 최대한 이득을 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>A hane on the first line pushes the border into the other side's territory.</source>
   <translation>1선에서 젖히면 경계가 상대 집 쪽으로 밀려납니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Another move gains more.</source>
   <translation>더 이득인 수가 있습니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>White to play. Close the last open border, and gain as much as you can.</source>
   <translation>백 차례입니다. 마지막 남은 경계를 마무리하며 최대한 이득을 보세요.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Whoever plays first on an open border gains points there.</source>
   <translation>열린 경계에서는 먼저 두는 쪽이 집을 법니다.</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>A threat to capture makes the other side give way.</source>
   <translation>잡겠다고 위협하면 상대가 물러설 수밖에 없습니다.</translation>
  </message>
 </context>
</TS>
