<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <extra-provenance>Model-translated. No native speaker has checked it.</extra-provenance>
 <context>
  <name>Ui</name>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>checked</source>
   <translation>已选中</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>not checked</source>
   <translation>未选中</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>menu</source>
   <translation>菜单</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>%1, button</source>
   <translation>%1，按钮</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/focus_words.cpp" />
   <source>%1, text field</source>
   <translation>%1，输入框</translation>
  </message>
  <message>
   <location filename="../shell/qt/access/self_voicing.cpp" />
   <source>Speak &amp;without a screen reader</source>
   <translation>不用屏幕阅读器朗读(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/board_view.cpp" />
   <source>Go board</source>
   <translation>围棋棋盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/explorer_board.cpp" />
   <source>Position to search for</source>
   <translation>要搜索的局面</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Hints: %1</source>
   <translation>提示：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>&amp;Suggest a move</source>
   <translation>推荐一手(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Is the game &amp;over?</source>
   <translation>下完了吗？(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>&amp;Hints</source>
   <translation>提示(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>S&amp;witch the hints</source>
   <translation>切换提示(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/hint_marks.cpp" />
   <source>Hints here, and on the whole board</source>
   <translation>此处及全盘的提示</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/small_board.cpp" />
   <source>Last position</source>
   <translation>最后局面</translation>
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
   <translation>落子</translation>
  </message>
  <message>
   <location filename="../shell/qt/board/stage.cpp" />
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Pass</source>
   <translation>停一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Assignment (%1)</source>
   <translation>作业 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Hand-in (%1)</source>
   <translation>提交文件 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>New &amp;assignment…</source>
   <translation>新建作业(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>&amp;Class results…</source>
   <translation>班级成绩(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>&amp;Assignments, and handing in…</source>
   <translation>作业与提交(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_dialogs.cpp" />
   <source>Your assignment</source>
   <translation>你的作业</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Solved at once</source>
   <translation>一次做对</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>After tries</source>
   <translation>重试后做对</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Not solved</source>
   <translation>未做对</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Not tried</source>
   <translation>未做</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Details</source>
   <translation>详情</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Class results</source>
   <translation>班级成绩</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Assignment</source>
   <translation>作业</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Add hand-ins…</source>
   <translation>添加提交文件(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Add hand-ins</source>
   <translation>添加提交文件</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Open on the board</source>
   <translation>在棋盘上打开(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Export CSV…</source>
   <translation>导出 CSV(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Export CSV</source>
   <translation>导出 CSV</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Spreadsheet (*.csv)</source>
   <translation>电子表格 (*.csv)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Save the assignment…</source>
   <translation>保存作业(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Save the assignment</source>
   <translation>保存作业</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Remove the pupil…</source>
   <translation>移除学生(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>&amp;Delete the assignment…</source>
   <translation>删除作业(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>There is no assignment yet. Make one in the Teach menu.</source>
   <translation>还没有作业。请在“教学”菜单中新建。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Remove %1 from this assignment's results?</source>
   <translation>要从这份作业的成绩中移除 %1 吗？</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <source>Delete %1 with all its hand-ins, for every profile? This cannot be undone.</source>
   <translation>要从所有档案中删除 %1 及其全部提交吗？此操作无法撤销。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_results.cpp" />
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Delete</source>
   <translation>删除</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/class_table.cpp" />
   <source>Pupils and problems</source>
   <translation>学生与习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Note to the pupils</source>
   <translation>给学生的说明</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Problems and lessons</source>
   <translation>习题与课程</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>New assignment</source>
   <translation>新建作业</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Hand it out</source>
   <translation>布置方式</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>As a file</source>
   <translation>保存为文件</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>To the profiles of this computer</source>
   <translation>发给本机的各个档案</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Both ways</source>
   <translation>两种都用</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Hand out</source>
   <translation>布置</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add &amp;files…</source>
   <translation>添加文件(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add &amp;lessons and problems…</source>
   <translation>添加课程与习题(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Move &amp;up</source>
   <translation>上移(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Move &amp;down</source>
   <translation>下移(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Remove</source>
   <translation>移除(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add problems</source>
   <translation>添加习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>Add lessons and problems</source>
   <translation>添加课程与习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Kind</source>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Lessons</source>
   <translation>课程</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/controls/course_path.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Course</source>
   <translation>课程</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Rule cards</source>
   <translation>规则卡片</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Problems</source>
   <translation>习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Your own problems</source>
   <translation>自备习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/new_assignment.cpp" />
   <source>&amp;Add</source>
   <translation>添加(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The teacher's note</source>
   <translation>老师的说明</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Your assignments</source>
   <translation>你的作业</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Start</source>
   <translation>开始(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Hand in…</source>
   <translation>提交(&amp;H)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>&amp;Remove…</source>
   <translation>移除(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The teacher's note: %1</source>
   <translation>老师的说明：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>You have no assignment. Open the file that your teacher gave you, or drop it on the window.</source>
   <translation>你还没有作业。请打开老师给的文件，或把它拖到窗口上。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Hand in</source>
   <translation>提交</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>The file holds your name, and your results, times and wrong moves for %1.</source>
   <translation>文件包含你的姓名，以及 %1 的成绩、用时和错着。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Your name</source>
   <translation>你的姓名</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Save the file…</source>
   <translation>保存文件…</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/own_assignments.cpp" />
   <source>Remove %1 from your assignments? Opening its file again brings it back.</source>
   <translation>要从你的作业中移除 %1 吗？再次打开它的文件即可恢复。</translation>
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
   <translation>Page Down、右箭头或空格：下一步。Page Up 或左箭头：上一步。
上下箭头：变化。Control 加 Page Down 或 Up：换一题。
A：答案。O：评注。B：黑屏。
T、S、C、X：三角、方块、圆圈、叉。L：字母。N：数字。
P 或鼠标右键：画笔。E：擦除。
Shift 加箭头：移动光标。Enter：在该处落子。
Escape：结束。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Back</source>
   <translation>上一步</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Next</source>
   <translation>下一步</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Next problem</source>
   <translation>下一题</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Answers</source>
   <translation>答案</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/panels/comment_box.cpp" />
   <source>Comment</source>
   <translation>评注</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Pen</source>
   <translation>画笔</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Erase</source>
   <translation>清除</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Keys</source>
   <translation>快捷键</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>End the presentation</source>
   <translation>结束演示</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>%1: on</source>
   <translation>%1：开</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>%1: off</source>
   <translation>%1：关</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Blank screen</source>
   <translation>黑屏</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>The presentation has ended.</source>
   <translation>演示已结束。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Presenting. Page Down goes on.</source>
   <translation>正在演示。按 Page Down 继续。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Presenting. Page Down goes on, F1 lists the keys, and Escape ends it.</source>
   <translation>正在演示。按 Page Down 继续，F1 列出按键，Escape 结束。</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>&amp;Present</source>
   <translation>演示(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/presentation.cpp" />
   <source>Present on a &amp;second screen</source>
   <translation>在第二屏幕上演示(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/classroom/slide_window.cpp" />
   <source>Presentation</source>
   <translation>演示</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>Menus</source>
   <translation>菜单</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Game</source>
   <translation>对局(&amp;G)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Record</source>
   <translation>棋谱(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Analysis</source>
   <translation>分析(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Board</source>
   <translation>棋盘(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Learn</source>
   <translation>学习(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Teach</source>
   <translation>教学(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/commands.cpp" />
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Groups</source>
   <translation>棋块</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Most urgent first</source>
   <translation>按紧急程度排列</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Go there</source>
   <translation>前往</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>List of groups, most urgent first…</source>
   <translation>棋块列表（最紧急的在前）…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Go to a typed point</source>
   <translation>前往输入的点</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Ask about a typed point</source>
   <translation>询问输入的点</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan to a stone</source>
   <translation>跳到棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan left</source>
   <translation>向左找棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan right</source>
   <translation>向右找棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan up</source>
   <translation>向上找棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>Scan down</source>
   <translation>向下找棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>The fight here, row by row</source>
   <translation>逐行读出此处的战斗</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <source>The fight at the last move</source>
   <translation>上一手附近的战斗</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>This whole group, its eyes and status</source>
   <translation>整块棋及其眼位和死活</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/describing.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Overview of the board</source>
   <translation>全局概览</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export diagram</source>
   <translation>导出棋图</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>PNG picture (*.png)</source>
   <translation>PNG 图片 (*.png)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>SVG drawing (*.svg)</source>
   <translation>SVG 矢量图 (*.svg)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>PDF page (*.pdf)</source>
   <translation>PDF 页面 (*.pdf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Text (*.txt)</source>
   <translation>文本 (*.txt)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>diagram</source>
   <translation>棋图</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>The position</source>
   <translation>当前局面</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>The position, numbered</source>
   <translation>当前局面，标注手数</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>A range of moves</source>
   <translation>一段着法</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>First move</source>
   <translation>起始手</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Last move</source>
   <comment>of a range</comment>
   <translation>结束手数</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/diagram_export.cpp" />
   <source>Export &amp;diagram…</source>
   <translation>导出棋图(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Choose a game</source>
   <translation>选择对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Games in this file</source>
   <translation>此文件中的对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Game records and assignments (%1)</source>
   <translation>棋谱与作业 (%1)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Another program has changed %1. Saving replaces its changes.</source>
   <translation>其他程序已修改 %1。保存会覆盖那些修改。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Replace</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>%1, in %2</source>
   <translation>%1，位于 %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>No files yet</source>
   <translation>暂无文件</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>At most %1 files can be open at once. To keep more, import them into the library.</source>
   <translation>最多可同时打开 %1 个文件。要保留更多，请将它们导入棋谱库。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Save as</source>
   <translation>另存为</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>All files (*)</source>
   <translation>所有文件 (*)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Open…</source>
   <translation>打开(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Open &amp;recent</source>
   <translation>最近打开(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Choose a game of this file…</source>
   <translation>选择此文件中的对局(&amp;C)…</translation>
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
   <translation>另存为(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Copy as SGF</source>
   <translation>复制为 SGF(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>Copied the game as SGF.</source>
   <translation>已将对局复制为 SGF。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Paste a game</source>
   <translation>粘贴棋谱(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/file_commands.cpp" />
   <source>&amp;Quit</source>
   <translation>退出(&amp;Q)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Give up this game?</source>
   <translation>这盘棋要认输吗？</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resign</source>
   <translation>认输</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Undo</source>
   <translation>悔棋(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Redo</source>
   <translation>重做(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Pass</source>
   <translation>停一手(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resi&amp;gn…</source>
   <translation>认输(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Ask the computer aga&amp;in</source>
   <translation>让电脑重试(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Change &amp;opponent…</source>
   <translation>更换对手(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Accept the count</source>
   <translation>确认计算结果(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>&amp;Resume play</source>
   <translation>恢复对局(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Re&amp;match</source>
   <translation>再来一局(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>S&amp;wap colours at each rematch</source>
   <translation>再来一局时交换先后手(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Stops waiting for the engine to start.</source>
   <translation>不再等待引擎启动。</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Accept</source>
   <translation>确认</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Resume</source>
   <translation>恢复对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Rematch</source>
   <translation>再来一局</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/play_commands.cpp" />
   <source>Undo</source>
   <translation>悔棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>T&amp;his problem</source>
   <translation>本题(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Mark this line &amp;right</source>
   <translation>将此变化标为正解(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Mark this move &amp;wrong</source>
   <translation>将这手标为错误(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Unmark this move</source>
   <translation>取消这手的对错标记(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Begin another line</source>
   <translation>开始另一个变化(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Check it with the solver</source>
   <translation>用解题器检查(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Fill in answers and refutations</source>
   <translation>补全正解与失败图(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Try it as a pupil</source>
   <translation>以学生身份试做(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>This se&amp;t</source>
   <translation>本题集(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Title and order…</source>
   <translation>标题与顺序(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add a &amp;new problem</source>
   <translation>添加新题(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Ne&amp;xt problem</source>
   <translation>下一题(&amp;X)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Previous problem</source>
   <translation>上一题(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;New problem set…</source>
   <translation>新建题集(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>A&amp;dd this to a problem set</source>
   <translation>加入题集(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>&amp;Edit this problem</source>
   <translation>编辑本题(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/problem_commands.cpp" />
   <source>Back to editing</source>
   <translation>返回编辑</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Last move</source>
   <translation>最后一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Repeat the last message</source>
   <translation>重复上一条消息</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This row</source>
   <translation>本行</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This column</source>
   <translation>本列</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>The four neighbours</source>
   <translation>相邻四点</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>This group and its liberties</source>
   <translation>这块棋及其气</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Groups in atari</source>
   <translation>被打吃的棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>All %1 stones</source>
   <translation>所有%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Prisoners</source>
   <translation>提子</translation>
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
   <translation>轮到谁下</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Clocks</source>
   <translation>剩余时间</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Summary</source>
   <translation>概况</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Marks and arrows</source>
   <translation>标记和箭头</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Type a move</source>
   <translation>输入着法</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Jump to the last move</source>
   <translation>跳到最后一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Next stone</source>
   <translation>下一颗棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Previous stone</source>
   <translation>上一颗棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Next group</source>
   <translation>下一块棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/questions.cpp" />
   <source>Previous group</source>
   <translation>上一块棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Export the review</source>
   <translation>导出复盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Web page (*.html)</source>
   <translation>网页 (*.html)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Record with comments (*.sgf)</source>
   <translation>带评注的棋谱 (*.sgf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>%1 reviewed</source>
   <comment>a file's name</comment>
   <translation>%1 复盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Review a folder</source>
   <translation>复盘文件夹</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>&amp;Export the review…</source>
   <translation>导出复盘(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Review a &amp;folder…</source>
   <translation>复盘文件夹(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/review_files.cpp" />
   <source>Stop reviewing the fo&amp;lder</source>
   <translation>停止复盘文件夹(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>G&amp;uess the next move</source>
   <translation>猜下一手(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>Guess one s&amp;ide's moves</source>
   <translation>只猜一方的着手(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/commands/study_commands.cpp" />
   <source>&amp;Autoplay</source>
   <translation>自动播放(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/course_path.cpp" />
   <source>%1, you are here</source>
   <translation>%1，你学到这里</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/course_path.cpp" />
   <source>%1. It begins the stage: %2</source>
   <translation>%1。新阶段从这里开始：%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Part of a long text, at %1%</source>
   <translation>长文本的一部分，位于 %1%</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>%1. Page Down at its end and Page Up at its start turn the page.</source>
   <translation>%1。在末尾按 Page Down、在开头按 Page Up 可翻页。</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Next page</source>
   <translation>下一页</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/text_box.cpp" />
   <source>Previous page</source>
   <translation>上一页</translation>
  </message>
  <message>
   <location filename="../shell/qt/controls/ui.cpp" />
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Komi</source>
   <translation>贴目</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Arena</source>
   <translation>竞技场</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Games played</source>
   <translation>已下的对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;Open game</source>
   <translation>打开对局(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>In the Arena, two opponents play a match against each other, and you get the win rate.</source>
   <translation>在竞技场中，两个电脑对手进行比赛，你可以得到它们的胜率。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;Stop the match</source>
   <translation>停止比赛(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>&amp;New match…</source>
   <translation>新比赛(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Results</source>
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_dialog.cpp" />
   <source>Are&amp;na…</source>
   <translation>竞技场(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Opponent</source>
   <translation>对手</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Level</source>
   <translation>难度</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Milliseconds a move</source>
   <translation>每手毫秒数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>As the level</source>
   <translation>由难度决定</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>New match</source>
   <translation>新比赛</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>First side</source>
   <translation>甲方</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Second side</source>
   <translation>乙方</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Start</source>
   <translation>开始</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Games</source>
   <comment>how many</comment>
   <translation>局数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Games at once</source>
   <translation>同时进行的局数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>One for each core</source>
   <translation>每个核心一局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Board size</source>
   <translation>棋盘大小</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Rules</source>
   <translation>规则</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Random opening moves</source>
   <translation>随机开局手数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Folder for the games</source>
   <translation>保存对局的文件夹</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/option_form.cpp" />
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <location filename="../shell/qt/dialogs/option_form.cpp" />
   <source>Choose: %1</source>
   <translation>选择：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/arena_setup.cpp" />
   <source>Without one, the games last until the next match.</source>
   <translation>不指定文件夹时，对局只保留到下一场比赛开始。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/dialog.cpp" />
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Text</source>
   <translation>文本</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Set up a GTP engine</source>
   <translation>设置 GTP 引擎</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>A test starts the engine and asks it for a move.</source>
   <translation>测试会启动引擎并让它下一手。</translation>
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
   <translation>确定</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>The test is stopped.</source>
   <translation>测试已停止。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Test</source>
   <translation>测试</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Result of the test</source>
   <translation>测试结果</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Analysis engine</source>
   <translation>分析引擎</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>It gives the estimate, the analysis and the review.</source>
   <translation>用于形势判断、分析和复盘。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/engine_setup.cpp" />
   <source>Set up KataGo or another engine…</source>
   <translation>设置 KataGo 或其他引擎…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Also with colours &amp;swapped</source>
   <translation>包括颜色互换(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Next moves</source>
   <translation>下一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Search by position</source>
   <translation>按局面搜索</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Click or Enter tries a move, and Backspace takes it back. Drag, or hold Shift with the arrows, to mark a region.</source>
   <translation>单击或按 Enter 试下一手，按 Backspace 撤回。拖动鼠标或按住 Shift 加方向键可选定区域。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Open the game</source>
   <translation>打开对局(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Region</source>
   <translation>区域</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Whole board</source>
   <translation>全盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Upper left corner</source>
   <translation>左上角</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Upper right corner</source>
   <translation>右上角</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Lower left corner</source>
   <translation>左下角</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Lower right corner</source>
   <translation>右下角</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Take &amp;back</source>
   <translation>撤回(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>&amp;Empty the board</source>
   <translation>清空棋盘(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>As marked</source>
   <translation>选定的区域</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/explorer_dialog.cpp" />
   <source>Search &amp;by position…</source>
   <translation>按局面搜索(&amp;B)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/game_table.cpp" />
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Games</source>
   <translation>对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Last used</source>
   <translation>最近使用</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Newest</source>
   <translation>最新</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Oldest</source>
   <translation>最早</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>First player</source>
   <translation>先手方</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Second player</source>
   <translation>后手方</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Smallest board</source>
   <translation>棋盘最小</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Largest board</source>
   <translation>棋盘最大</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Most moves</source>
   <translation>手数最多</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Fewest moves</source>
   <translation>手数最少</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Result</source>
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Event</source>
   <translation>赛事</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Code</source>
   <translation>编号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Only &amp;mine</source>
   <translation>只看我的(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>%1 (%2)</source>
   <translation>%1（%2）</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Open</source>
   <translation>打开(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Name, event, #tag, date, size, result or code</source>
   <translation>姓名、赛事、#标签、日期、大小、结果或代码</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Order</source>
   <translation>排序</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Tags of game %1</source>
   <translation>对局 %1 的标签</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Tags</source>
   <translation>标签</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Single words, with spaces or commas between them.</source>
   <translation>输入词语，用空格或逗号分隔。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Tags…</source>
   <translation>标签(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Export…</source>
   <translation>导出(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Delete</source>
   <translation>删除(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Undo delete</source>
   <translation>撤销删除(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Import a folder…</source>
   <translation>导入文件夹(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Export &amp;all listed…</source>
   <translation>导出列表中的全部(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete all &amp;listed…</source>
   <translation>删除列表中的全部(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete every game in the list (%1)? Undo delete brings them back.</source>
   <translation>删除列表中的所有对局（%1）吗？可用“撤销删除”找回。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Delete them</source>
   <translation>全部删除</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>My &amp;results…</source>
   <translation>我的战绩(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>My results</source>
   <translation>我的战绩</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>games</source>
   <translation>对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/games_dialog.cpp" />
   <source>&amp;Games…</source>
   <translation>棋谱库(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Arrows</source>
   <translation>方向键</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Move by one point</source>
   <translation>移动一路</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Enter or Space</source>
   <translation>Enter 或空格</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play, or mark dead or alive</source>
   <translation>落子，或标记死活</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>d4 Enter</source>
   <translation>d4 Enter</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play a typed move</source>
   <translation>按输入的坐标落子</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Esc</source>
   <translation>Esc</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Cancel, or return to the board</source>
   <translation>取消，或回到棋盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Home, End</source>
   <translation>Home、End</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Left edge, right edge</source>
   <translation>左边线、右边线</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Page Up, Page Down</source>
   <translation>Page Up、Page Down</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Top edge, bottom edge</source>
   <translation>上边线、下边线</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Open the menus</source>
   <translation>打开菜单</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Full stop</source>
   <translation>句点</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Slash</source>
   <translation>斜杠</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Left bracket</source>
   <translation>左方括号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Right bracket</source>
   <translation>右方括号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Plus</source>
   <translation>加号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Minus</source>
   <translation>减号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>At sign</source>
   <translation>艾特符号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Question mark</source>
   <translation>问号</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Ten keys to start with</source>
   <translation>入门的十个按键</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>On the board</source>
   <translation>在棋盘上</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>About Tengen</source>
   <translation>关于 Tengen</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Tengen %1</source>
   <translation>Tengen %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Free software under the MIT licence. It uses Qt %1, SQLite, cJSON, libltdl, uchardet, utf8proc and PortAudio.</source>
   <translation>采用 MIT 许可证的自由软件。使用了 Qt %1、SQLite、cJSON、libltdl、uchardet、utf8proc 和 PortAudio。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>Play, learn and teach Go.</source>
   <translation>下围棋，学围棋，教围棋。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>&amp;Keys…</source>
   <translation>快捷键(&amp;K)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/help.cpp" />
   <source>&amp;About Tengen…</source>
   <translation>关于 Tengen(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Files read</source>
   <translation>已读取的文件</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Files that could not be read</source>
   <translation>无法读取的文件</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>&amp;Stop</source>
   <translation>停止(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/import_dialog.cpp" />
   <source>Import a folder</source>
   <translation>导入文件夹</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Lessons and problems</source>
   <translation>课程与习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Choose a &amp;folder…</source>
   <translation>选择文件夹(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Assigned to you</source>
   <translation>布置给你的作业</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Mistakes from your games</source>
   <translation>自己对局中的失误</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Any theme</source>
   <translation>所有题型</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Theme</source>
   <comment>of a problem</comment>
   <translation>题型</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Grade</source>
   <translation>难度</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>A folder of problems</source>
   <translation>习题文件夹</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Hide solved problems</source>
   <translation>隐藏已做对的题</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Files that were left out</source>
   <translation>已略过的文件</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>About Go</source>
   <translation>关于围棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>Topic</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>&amp;Lessons and problems…</source>
   <translation>课程与习题(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/lesson_list.cpp" />
   <source>&amp;Rules and glossary…</source>
   <translation>规则与术语(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New game</source>
   <translation>新对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Name of %1</source>
   <translation>%1姓名</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Handicap</source>
   <translation>让子</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>%1 chooses the points</source>
   <translation>由%1自选位置</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>A komi below 0 goes to %1.</source>
   <translation>小于 0 的贴目归%1。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Clock</source>
   <translation>计时</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>No time limit</source>
   <translation>不限时</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Absolute</source>
   <translation>包干制</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Byo-yomi</source>
   <translation>读秒制</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Fischer</source>
   <translation>加秒制</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Minutes each</source>
   <translation>每方分钟数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Extra seconds</source>
   <translation>附加秒数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Periods</source>
   <translation>读秒次数</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>The computer stops after a big mistake, says why, and lets you take it back.</source>
   <translation>出现大的失误时，电脑会停下来说明原因，并允许你悔棋。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>%1 stones</source>
   <translation>%1 子</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Whoever runs out of time loses.</source>
   <translation>超时者判负。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>After the minutes, each move has the extra seconds. Taking longer uses up a period.</source>
   <translation>基本用时用完后，每手须在附加秒数内下出，超过就用掉一次读秒。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Each move adds the extra seconds.</source>
   <translation>每下一手，就加上附加秒数。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>Fair handicap and komi</source>
   <translation>按棋力决定让子和贴目</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Teaching game</source>
   <translation>指导棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New board</source>
   <translation>新棋盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>An empty board with no opponent, to set up and show positions.</source>
   <translation>没有对手的空棋盘，用于摆放和展示局面。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>&amp;New game…</source>
   <translation>新对局(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New %1 game</source>
   <translation>新建 %1 对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New &amp;board…</source>
   <translation>新棋盘(&amp;B)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/new_game.cpp" />
   <source>New game…</source>
   <translation>新对局…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Opponent's rank</source>
   <translation>对手的段级位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Engine</source>
   <translation>引擎</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>You play</source>
   <translation>你执</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>An even game for me</source>
   <translation>与我棋力相当的对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>A rank of my choice</source>
   <translation>自选段级位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Another person</source>
   <translation>另一个人</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>An engine, with its options</source>
   <translation>选择引擎及其选项</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>%1 cannot play with this board and these rules, so the game has another opponent.</source>
   <translation>%1 无法在此棋盘和规则下对弈，因此本局换了对手。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <source>Change opponent</source>
   <translation>更换对手</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/opponent_fields.cpp" />
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Play on</source>
   <translation>接着下</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Switched off: %1</source>
   <translation>已停用：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Not loaded: %1</source>
   <translation>未加载：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Opponent: %1</source>
   <translation>对手：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Rules: %1</source>
   <translation>规则：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Scoring: %1</source>
   <translation>点目：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Format: %1</source>
   <translation>格式：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Other: %1</source>
   <translation>其他：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>%1, version %2</source>
   <translation>%1，版本 %2</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Interfaces: %1</source>
   <translation>接口：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>File: %1</source>
   <translation>文件：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Options…</source>
   <translation>选项(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Notebook…</source>
   <translation>笔记(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Switch off</source>
   <translation>停用(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins</source>
   <translation>插件</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins found</source>
   <translation>找到的插件</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Add…</source>
   <translation>添加(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>No plugin was found.</source>
   <translation>未找到插件。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Switch on</source>
   <translation>启用(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Add a plugin</source>
   <translation>添加插件</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Plugins (*.so *.dylib *.dll)</source>
   <translation>插件 (*.so *.dylib *.dll)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Trust and add</source>
   <translation>信任并添加</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Options of %1</source>
   <translation>%1 的选项</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Notebook of %1</source>
   <translation>%1 的笔记</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Reset…</source>
   <translation>重置(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>Erase all that it has learned?</source>
   <translation>清除它学到的全部内容吗？</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/plugins_dialog.cpp" />
   <source>&amp;Plugins…</source>
   <translation>插件(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Problems in this set</source>
   <translation>本题集中的习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Title of the set</source>
   <translation>题集标题</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>De&amp;lete</source>
   <translation>删除(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>Add from a &amp;file…</source>
   <translation>从文件添加(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>To add a bundled problem or a position of a game, open it and choose Teach &gt; Add this to a problem set.</source>
   <translation>要添加自带的习题或对局中的局面，请先打开它，再选择“教学”&gt;“加入题集”。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/problem_set_dialog.cpp" />
   <source>New problem set</source>
   <translation>新建题集</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>%1 (playing now): %2</source>
   <translation>%1（当前）：%2</translation>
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
天梯：%2。%3
对电脑战绩：%4。

%5</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Profiles</source>
   <translation>档案</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>Rank</source>
   <translation>段级位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Give my rank…</source>
   <translation>填写我的段级位(&amp;G)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Re&amp;move…</source>
   <translation>移除(&amp;M)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Profiles and rank</source>
   <translation>档案与段级位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Rename…</source>
   <translation>重命名(&amp;R)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Switch to it</source>
   <translation>切换到此档案(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Tell my rank from my moves</source>
   <translation>根据着手估计棋力(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Add a profile</source>
   <translation>添加档案</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>Remove %1, with their settings, results and rank? This cannot be undone. Their games stay in the library.</source>
   <translation>移除 %1 及其设置、战绩和段级位吗？此操作无法撤销。其对局仍保留在棋谱库中。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/profiles_dialog.cpp" />
   <source>&amp;Profiles and rank…</source>
   <translation>档案与段级位(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Themes</source>
   <translation>题型</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Your progress</source>
   <translation>我的进度</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Lesson: %1</source>
   <translation>课程：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>Problems: %1</source>
   <translation>习题：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Problems of this theme</source>
   <translation>这类习题(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Lesson on this theme</source>
   <translation>相关课程(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/progress_page.cpp" />
   <source>&amp;Your progress…</source>
   <translation>我的进度(&amp;Y)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>Your rank</source>
   <translation>你的段级位</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rank_dialog.cpp" />
   <source>As at your club or server. A guess will do: your rating starts afresh from it.</source>
   <translation>以你在棋社或网站的段级位为准，大致即可：等级分将由此重新开始。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Scoring</source>
   <translation>点目</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>Rules of this record</source>
   <translation>此棋谱的规则</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/rules_fields.cpp" />
   <source>The record does not name its rules, so these are a guess.</source>
   <translation>棋谱未注明规则，以下为推测。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Follow the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>%1 (%2), model-translated</source>
   <translation>%1（%2），模型翻译</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>A change takes effect at the next start. An AI model made the translations, and no native speaker has checked them.</source>
   <translation>更改将在下次启动时生效。译文由 AI 模型生成，未经母语人士校对。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Text size %1%</source>
   <translation>文字大小 %1%</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Larger text</source>
   <translation>放大文字(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Smaller text</source>
   <translation>缩小文字(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Pan&amp;els</source>
   <translation>面板(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Enlarge this panel or the board</source>
   <translation>放大此面板或棋盘(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Shrink this panel or the board</source>
   <translation>缩小此面板或棋盘(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Restore the usual layout</source>
   <translation>恢复默认布局(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Theme</source>
   <translation>主题(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Coordinates</source>
   <translation>坐标(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Move &amp;numbers</source>
   <translation>显示手数(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>Column and row &amp;pickers</source>
   <translation>行列选择器(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Full screen</source>
   <translation>全屏(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/settings.cpp" />
   <source>&amp;Settings…</source>
   <translation>设置(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Enter plays at the caret. Esc closes.</source>
   <translation>按 Enter 在光标处落子，按 Esc 关闭。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Board as text</source>
   <translation>文本棋盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>&amp;Copy</source>
   <translation>复制(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Copied.</source>
   <translation>已复制。</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Board as te&amp;xt…</source>
   <translation>文本棋盘(&amp;X)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/text_board.cpp" />
   <source>Whole rows in &amp;braille</source>
   <translation>盲文显示整行(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>Leave the game</source>
   <translation>离开对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/dialogs/unsaved_work.cpp" />
   <source>%1 is not in the library, and will be lost unless you first save it to a file.</source>
   <translation>%1 不在棋谱库中，若不先保存为文件就会丢失。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>A&amp;dd the line to the record</source>
   <translation>将预想变化加入棋谱(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Tell the best moves</source>
   <translation>朗读推荐着法</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Tell the expected line</source>
   <translation>朗读预想变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Next move of the line</source>
   <translation>预想变化的下一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Previous move of the line</source>
   <translation>预想变化的上一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Show the &amp;best moves</source>
   <translation>显示推荐选点(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Go to the l&amp;ist of best moves</source>
   <translation>转到推荐选点列表(&amp;I)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Shade &amp;ownership</source>
   <translation>显示归属阴影(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Only in an &amp;area</source>
   <translation>仅限区域内(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Analyse</source>
   <translation>分析</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Ownership</source>
   <translation>归属</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Area</source>
   <comment>to analyse</comment>
   <translation>区域</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Add line</source>
   <translation>加入变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/analysis_page.cpp" />
   <source>Analysis</source>
   <translation>分析</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue from here</source>
   <translation>从这里续下</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>The game opens in a new tab, and this record stays as it is.</source>
   <translation>对局将在新标签页中打开，此棋谱保持不变。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>The moves after this one are kept as a variation.</source>
   <translation>这一手之后的着法将保留为变化。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue</source>
   <translation>继续</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;First position</source>
   <translation>初始局面(&amp;F)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Step &amp;back</source>
   <translation>后退一手(&amp;B)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Step f&amp;orward</source>
   <translation>前进一手(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Last position</source>
   <translation>最后局面(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Arrow keys step through a study</source>
   <translation>研究时用方向键翻看棋谱(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Name this variation</source>
   <translation>为此变化命名</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Delete this move and all that follow it?</source>
   <translation>删除这一手及其后的所有着法吗？</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>This &amp;variation</source>
   <translation>此变化(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Make this the m&amp;ain line</source>
   <translation>设为主线(&amp;A)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Move it &amp;up</source>
   <translation>上移(&amp;U)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Move it d&amp;own</source>
   <translation>下移(&amp;O)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Name it…</source>
   <translation>命名(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Delete this variation…</source>
   <translation>删除此变化(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Moves</source>
   <translation>着法</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Move list</source>
   <translation>着法列表(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Tree</source>
   <translation>变化树</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Tree of variations</source>
   <translation>变化树(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Previous variation</source>
   <translation>上一个变化(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Next variation</source>
   <translation>下一个变化(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to t&amp;he main line</source>
   <translation>回到主线(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to the &amp;game</source>
   <translation>返回对局(&amp;G)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>&amp;Continue from here…</source>
   <translation>从这里续下(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Back to game</source>
   <translation>返回对局</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>To main line</source>
   <translation>回到主线</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/browsing.cpp" />
   <source>Continue here…</source>
   <translation>从这里续下…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Add a variation</source>
   <translation>添加变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 stone</source>
   <translation>%1棋子</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Circle</source>
   <translation>圆圈</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Square</source>
   <translation>方块</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Triangle</source>
   <translation>三角</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Cross</source>
   <translation>叉号</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Letter</source>
   <translation>字母</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Number</source>
   <translation>数字</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Arrow</source>
   <translation>箭头</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Line</source>
   <translation>线段</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Dim</source>
   <translation>淡化</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Crop</source>
   <translation>局部图</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Tool</source>
   <translation>工具(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Label this point</source>
   <translation>给此点加标签</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game information</source>
   <translation>对局信息</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Marks and cro&amp;p</source>
   <translation>标记和局部图(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Crop to the stones</source>
   <translation>裁剪到有棋子的范围(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Remove the crop</source>
   <translation>取消局部图(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Remove the &amp;marks here</source>
   <translation>清除此局面的标记(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Show the &amp;whole board or the crop</source>
   <translation>切换全盘与局部图(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Co&amp;mment</source>
   <translation>评注(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>&amp;Label this point…</source>
   <translation>给此点加标签(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Change &amp;who is to move</source>
   <translation>切换行棋方(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game &amp;information…</source>
   <translation>对局信息(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Label…</source>
   <translation>标签…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Change turn</source>
   <translation>切换行棋方</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Game info…</source>
   <translation>对局信息…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Edit</source>
   <translation>编辑</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/editing.cpp" />
   <source>Stop editing</source>
   <translation>结束编辑</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Mistakes</source>
   <translation>失误</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Whose mistakes</source>
   <translation>哪一方的失误</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Both sides</source>
   <translation>双方</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Practise</source>
   <translation>练习</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>List of &amp;mistakes, and summary</source>
   <translation>失误列表与总结(&amp;M)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/mistakes_page.cpp" />
   <source>Practise t&amp;hese mistakes</source>
   <translation>练习这些失误(&amp;H)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Previous problem</source>
   <translation>上一题</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>New problem</source>
   <translation>新题</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>The set…</source>
   <translation>题集…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Try as a pupil</source>
   <translation>试做</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>No grade</source>
   <translation>无难度</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 kyu</source>
   <translation>%1级</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 dan</source>
   <translation>%1段</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>No theme</source>
   <translation>无主题</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Task</source>
   <translation>题目要求</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>The task, as the pupil reads it</source>
   <translation>学生看到的题目要求</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Play lines</source>
   <translation>摆变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Changes who plays.</source>
   <translation>更改先下的一方。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>%1 plays</source>
   <translation>%1先</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Mark right</source>
   <translation>标为正解</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Mark wrong</source>
   <translation>标为错误</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>New line</source>
   <translation>新变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Check</source>
   <translation>检查</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Fill in</source>
   <translation>补全</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>State of the problem</source>
   <translation>本题状态</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/problem_page.cpp" />
   <source>Problem</source>
   <comment>to solve</comment>
   <translation>习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Findings</source>
   <translation>分析结果</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Review</source>
   <translation>复盘</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Next mistake</source>
   <translation>下一个失误</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Try again</source>
   <comment>from a mistake</comment>
   <translation>重下</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>A review finds what each move lost, and why.</source>
   <translation>复盘会找出每手棋的损失及原因。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Review again &amp;with</source>
   <translation>换引擎重新复盘(&amp;W)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>No opponent can review this game</source>
   <translation>没有对手能复盘这盘棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Review the game</source>
   <translation>复盘(&amp;R)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Deepe&amp;n the review</source>
   <translation>加深复盘(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Stop the review</source>
   <translation>停止复盘(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Ne&amp;xt mistake</source>
   <translation>下一个失误(&amp;X)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Pre&amp;vious mistake</source>
   <translation>上一个失误(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>Tr&amp;y again from this mistake</source>
   <translation>从这个失误处重下(&amp;Y)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/review_page.cpp" />
   <source>&amp;Keep the mistakes in the record</source>
   <translation>将失误记入棋谱(&amp;K)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules, guessed: %1; %2</source>
   <translation>规则（推测）：%1；%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules: %1; %2</source>
   <translation>规则：%1；%2</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Sums</source>
   <translation>计算明细</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Show sums</source>
   <translation>显示明细</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Estimate</source>
   <translation>形势判断</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>Rules…</source>
   <translation>规则…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>&amp;Estimate the score</source>
   <translation>形势判断(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>&amp;Sums and komi</source>
   <translation>计算明细与贴目(&amp;S)</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/score_page.cpp" />
   <source>R&amp;ules of this record…</source>
   <translation>此棋谱的规则(&amp;U)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>The solver's lines</source>
   <translation>求解的变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Right and Left step through a move's line.</source>
   <translation>左右键可逐手查看预想变化。</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Previous</source>
   <comment>move of a line</comment>
   <translation>上一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Next</source>
   <comment>move of a line</comment>
   <translation>下一手</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Solve this</source>
   <translation>求解此处</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Solver</source>
   <translation>求解</translation>
  </message>
  <message>
   <location filename="../shell/qt/pages/solver_page.cpp" />
   <source>Go to the solver's lines</source>
   <translation>转到求解的变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Try again</source>
   <translation>重试</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Change opponent…</source>
   <translation>更换对手…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Details…</source>
   <translation>详情…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <source>Dismiss</source>
   <translation>忽略</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/banner.cpp" />
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>%1 (and %2 more)</source>
   <translation>%1（另有 %2 条）</translation>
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
   <translation>推荐选点</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Move</source>
   <translation>着法</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Loss</source>
   <comment>in points</comment>
   <translation>损失</translation>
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
   <translation>胜率</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/candidate_table.cpp" />
   <source>Visits</source>
   <translation>计算量</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/comment_box.cpp" />
   <source>Write a comment</source>
   <translation>写评注</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Open games</source>
   <translation>打开的棋局</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Close %1</source>
   <translation>关闭 %1</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Next &amp;tab</source>
   <translation>下一个标签页(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>Pre&amp;vious tab</source>
   <translation>上一个标签页(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/document_tabs.cpp" />
   <source>C&amp;lose tab</source>
   <translation>关闭标签页(&amp;L)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Lesson</source>
   <translation>课程</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Show me</source>
   <translation>看答案</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Restart</source>
   <translation>重来</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Leave</source>
   <translation>离开</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Finish</source>
   <translation>完成</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Control Enter accepts the count.</source>
   <translation>按 Control Enter 确认计算结果。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>O repeats the task, F reads the stones by rows, and F3 shows the answer.</source>
   <translation>按 O 重复题目，按 F 逐行读出棋子，按 F3 看答案。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Learn Go</source>
   <translation>学围棋</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Not now</source>
   <translation>以后再说</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Hides the offer of the course.</source>
   <translation>隐藏入门课程的邀请。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Course…</source>
   <translation>课程…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Today's practice</source>
   <translation>今日练习</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Take the &amp;course</source>
   <translation>学习课程(&amp;C)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>To&amp;day's practice</source>
   <translation>今日练习(&amp;D)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>&amp;Next step</source>
   <translation>下一步(&amp;N)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Pre&amp;vious step</source>
   <translation>上一步(&amp;V)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>Restar&amp;t this step</source>
   <translation>这一步重来(&amp;T)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>&amp;Play on from this lesson</source>
   <translation>从本课局面接着下(&amp;P)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/lesson_pane.cpp" />
   <source>L&amp;eave the lesson</source>
   <translation>离开课程(&amp;E)</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Type a move: d4, pass</source>
   <translation>输入着法：d4、pass</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/move_entry.cpp" />
   <source>Enter confirms “%1”.</source>
   <translation>按 Enter 确认“%1”。</translation>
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
   <translation>你对围棋了解多少？</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>Your answer chooses your opponent. Or just play.</source>
   <translation>将根据你的回答选择对手。也可以直接开始下。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I am new to Go</source>
   <translation>我是围棋新手</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I know the rules</source>
   <translation>我懂规则</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>I have a rank…</source>
   <translation>我有段级位…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rank_question.cpp" />
   <source>Skip</source>
   <translation>跳过</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/rating_graph.cpp" />
   <source>Rank by game</source>
   <translation>各局后的棋力</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/side_panel.h" />
   <source>Last message</source>
   <translation>上一条消息</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Take it back</source>
   <translation>悔棋重下</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/teacher_card.cpp" />
   <source>Show what follows</source>
   <translation>查看后续变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Variations</source>
   <translation>变化</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Left and Right follow a line. Up and Down change it.</source>
   <translation>左右键沿当前变化移动，上下键切换变化。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>Laying out the tree…</source>
   <translation>正在排列变化树…</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>This is the start.</source>
   <translation>已在开头。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>This line ends here.</source>
   <translation>此变化到此结束。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>No variation above.</source>
   <translation>上方没有变化。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/tree_view.cpp" />
   <source>No variation below.</source>
   <translation>下方没有变化。</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Winrate by move</source>
   <translation>每手胜率</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Reviewing, %1%</source>
   <translation>复盘中，%1%</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>Lead, up to %1 points</source>
   <translation>目差，最多 %1 目</translation>
  </message>
  <message>
   <location filename="../shell/qt/panels/winrate_graph.cpp" />
   <source>%1's winrate</source>
   <translation>%1的胜率</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print</source>
   <translation>打印</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Print…</source>
   <translation>打印(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print as</source>
   <translation>打印为</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>A worksheet</source>
   <translation>练习纸</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>A game's figures</source>
   <translation>对局的分谱</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Form</source>
   <translation>版式</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Ordinary print</source>
   <translation>普通</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Large print</source>
   <translation>大字</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Plain text</source>
   <translation>纯文本</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Paper</source>
   <translation>纸张</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>US Letter</source>
   <translation>美式信纸</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Sheets</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems, then answers</source>
   <translation>习题和答案</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems only</source>
   <translation>仅习题</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Answers only</source>
   <translation>仅答案</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Problems a page</source>
   <translation>每页题数</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>First problem</source>
   <translation>起始题</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Last problem</source>
   <translation>结束题</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Moves a figure</source>
   <translation>每谱手数</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Preview page</source>
   <translation>预览页</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Save as text…</source>
   <translation>保存为文本(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>&amp;Save as PDF…</source>
   <translation>保存为 PDF(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>PDF document (*.pdf)</source>
   <translation>PDF 文档 (*.pdf)</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>%1 - answers</source>
   <translation>%1 - 答案</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Sent to the printer.</source>
   <translation>已发送到打印机。</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>It could not be printed. Save it as a PDF instead.</source>
   <translation>无法打印。请改为保存为 PDF。</translation>
  </message>
  <message>
   <location filename="../shell/qt/print/print_dialog.cpp" />
   <source>Print, or &amp;make a PDF…</source>
   <translation>打印或生成 PDF(&amp;M)…</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Opening the file. Moves read: %1</source>
   <translation>正在打开文件。已读取手数：%1</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Opening a large file.</source>
   <translation>正在打开一个大文件。</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/core_thread.cpp" />
   <source>Working…</source>
   <translation>正在处理…</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>%1 – Tengen</source>
   <translation>%1 – Tengen</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>Problem</source>
   <translation>出现问题</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>How well do you know Go? Tab leads to the answers, or just play.</source>
   <translation>你对围棋了解多少？按 Tab 前往选项，也可以直接开始下。</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>F1 lists the keys. New to Go? F6 starts a short course.</source>
   <translation>按 F1 查看快捷键。初学围棋？按 F6 开始简短的入门课程。</translation>
  </message>
  <message>
   <location filename="../shell/qt/window/main_window.cpp" />
   <source>F1 lists the keys.</source>
   <translation>按 F1 查看快捷键。</translation>
  </message>
 </context>
 <context>
  <name>core</name>
  <message>
   <location filename="../core/analysis/outlook.c" />
   <source>%1 %2%%, %3 ahead by %4</source>
   <translation>%1 %2%%，%3领先 %4 目</translation>
  </message>
  <message>
   <location filename="../core/analysis/outlook.c" />
   <source>%1 %2%%, even</source>
   <translation>%1 %2%%，形势相当</translation>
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
   <translation>%1 已不再使用。</translation>
  </message>
  <message>
   <location filename="../core/analysis/query.c" />
   <source>%1 could not tell who owns which points.</source>
   <translation>%1 无法判断各点的归属。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>A match is running. Stop it first.</source>
   <translation>有比赛正在进行，请先停止。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>A match of %1 {game|games} has started.</source>
   <translation>比赛已开始，共 %1 局。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>No match is running.</source>
   <translation>没有正在进行的比赛。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>No match has been played yet.</source>
   <translation>还没有进行过比赛。</translation>
  </message>
  <message>
   <location filename="../core/app/arena.c" />
   <source>Choose a game that has ended.</source>
   <translation>请选择已结束的对局。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Added %1. The assignment has %2.</source>
   <translation>已添加 %1 项。作业共 %2 项。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Nothing new was added. The assignment has %2.</source>
   <translation>没有添加新内容。作业共 %2 项。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/print/worksheet.c" />
   <source>Open some problems first.</source>
   <translation>请先打开习题。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <location filename="../core/teach/listing.c" />
   <source>There is no such lesson.</source>
   <translation>没有这一课。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/teach/classroom/draft.c" />
   <source>Add a problem or a lesson first.</source>
   <translation>请先添加习题或课程。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Removed. The assignment has %1.</source>
   <translation>已移除。作业共 %1 项。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>It cannot move further.</source>
   <translation>无法再移动。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>Saved %1. Give that file to your pupils.</source>
   <translation>已保存 %1。请把这个文件发给学生。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <source>The other profiles of this computer now have %1 to do.</source>
   <translation>已把 %1 布置给本机的其他档案。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/app/class_page.c" />
   <location filename="../core/teach/classroom/class.c" />
   <source>That assignment is no longer here.</source>
   <translation>那份作业已不存在。</translation>
  </message>
  <message>
   <location filename="../core/app/assignments.c" />
   <location filename="../core/app/class_page.c" />
   <location filename="../core/kit/wording.c" />
   <source>%1, %2</source>
   <translation>%1，%2</translation>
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
   <translation>全体学生</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <location filename="../core/library/profiles.c" />
   <source>A name has from 1 to %1 characters.</source>
   <translation>名称须为 1 到 %1 个字符。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Saved %1. Give that file to your teacher.</source>
   <translation>已保存 %1。请把这个文件交给老师。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/document/files.c" />
   <location filename="../core/document/review_export.c" />
   <location filename="../core/teach/print/printout.c" />
   <source>Saved %1.</source>
   <translation>已保存 %1。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Choose a problem's column first.</source>
   <translation>请先选择一道习题所在的列。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>The wrong moves are variations of this problem, and name their pupils.</source>
   <translation>错着已列为本题的变化，并注明了学生姓名。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Choose a pupil's row first.</source>
   <translation>请先选择一名学生所在的行。</translation>
  </message>
  <message>
   <location filename="../core/app/class_page.c" />
   <source>Removed %1.</source>
   <translation>已移除 %1。</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, game, tab %2 of %3</source>
   <translation>%1，对局，第 %2 个标签页，共 %3 个</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, study, tab %2 of %3</source>
   <translation>%1，研究，第 %2 个标签页，共 %3 个</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>%1, lesson, tab %2 of %3</source>
   <translation>%1，课程，第 %2 个标签页，共 %3 个</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>There is no such tab.</source>
   <translation>没有这个标签页。</translation>
  </message>
  <message>
   <location filename="../core/app/documents.c" />
   <source>No other tab is open.</source>
   <translation>没有打开其他标签页。</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <source>No search by position is open.</source>
   <translation>没有打开的局面搜索。</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <location filename="../core/describe/fight.c" />
   <location filename="../core/describe/overview.c" />
   <location filename="../core/document/cursor.c" />
   <source>The board is empty.</source>
   <translation>棋盘上没有棋子。</translation>
  </message>
  <message>
   <location filename="../core/app/explorer.c" />
   <location filename="../core/library/export.c" />
   <source>No game is chosen.</source>
   <translation>未选择对局。</translation>
  </message>
  <message>
   <location filename="../core/app/lessons.c" />
   <source>The course stays in the Learn menu.</source>
   <translation>入门课程仍可在“学习”菜单中找到。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <location filename="../core/teach/print/pages.c" />
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Size</source>
   <translation>棋盘</translation>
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
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Code</source>
   <translation>编号</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/document/game_info.c" />
   <source>Event</source>
   <translation>赛事</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Tags</source>
   <translation>标签</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>No games yet. Every game you play is kept here.</source>
   <translation>还没有对局。你下的每一盘棋都会保存在这里。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>No game matches.</source>
   <translation>没有符合条件的对局。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%2 {game|games}</source>
   <translation>%2 局</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%1 of %2 {game|games}</source>
   <translation>%2 局中的 %1 局</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>%1 not indexed yet</source>
   <translation>%1 局尚未建立索引</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <location filename="../core/library/game_list.c" />
   <source>Tags: %1.</source>
   <translation>标签：%1。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>The game has no tags.</source>
   <translation>此对局没有标签。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Exported %1 {game|games} to %2.</source>
   <translation>已将 %1 局导出到 %2。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Deleted game %2.</source>
   <translation>已删除对局 %2。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Deleted %1 {game|games}.</source>
   <translation>已删除 %1 局。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>There is no deleted game to bring back.</source>
   <translation>没有可找回的已删除对局。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Brought back game %2.</source>
   <translation>已找回对局 %2。</translation>
  </message>
  <message>
   <location filename="../core/app/library.c" />
   <source>Brought back %1 games.</source>
   <translation>已找回 %1 局。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <location filename="../core/document/new_game.c" />
   <source>You are %1.</source>
   <translation>你是%1。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <location filename="../core/document/ranking.c" />
   <location filename="../core/document/rated_game.c" />
   <source>Your rank is %1.</source>
   <translation>你的棋力是 %1。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>You will very likely lose.</source>
   <translation>你很可能会输。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>You will very likely win.</source>
   <translation>你很可能会赢。</translation>
  </message>
  <message>
   <location filename="../core/app/new_game.c" />
   <source>Your chance to win is about %1%%.</source>
   <translation>你的胜率约为 %1%%。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened %1 {problem|problems}. The Teach menu can edit them.</source>
   <translation>已打开 %1 道题。可在“教学”菜单中编辑。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>That file is open already.</source>
   <translation>该文件已经打开。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Cannot paste the clipboard's text. %1</source>
   <translation>无法粘贴剪贴板中的文本。%1</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened game %1: %2.</source>
   <translation>已打开对局 %1：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened a copy of game %1, which another window has open: %2.</source>
   <translation>对局 %1 正在另一个窗口中使用，已打开其副本：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Opened a copy of game %1, which is another profile's: %2.</source>
   <translation>对局 %1 属于另一个档案，已打开其副本：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/opening.c" />
   <source>Game %1 is open already: %2.</source>
   <translation>对局 %1 已经打开：%2。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>A plugin is a program. %1 will be able to do all that you can on this computer, such as read, change or send your files. Add it only if you trust whoever made it.</source>
   <translation>插件是程序。你在这台电脑上能做的事，%1 都能做，例如读取、修改或发送你的文件。请只在信任其作者时添加。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>An open game needs this plugin. Close %1 first.</source>
   <translation>一盘已打开的棋需要此插件。请先关闭 %1。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>Only a plugin that you added can be removed. Others can be switched off.</source>
   <translation>只能移除你自己添加的插件，其他插件可以停用。</translation>
  </message>
  <message>
   <location filename="../core/app/plugins.c" />
   <source>It has forgotten what it learned.</source>
   <translation>它已忘掉学到的内容。</translation>
  </message>
  <message>
   <location filename="../core/app/problem_editor.c" />
   <source>Added to %1 as problem %2.</source>
   <translation>已作为第 %2 题加入%1。</translation>
  </message>
  <message>
   <location filename="../core/app/problem_editor.c" />
   <source>No problem from a file of yours is open. Any other can be added to a set, and edited there.</source>
   <translation>当前没有打开你自己文件中的习题。其他习题可先加入题集，再在那里编辑。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Your rank comes from your rated games, by the opponent's rank, the board, the handicap and the komi. A club or a server may rank you differently.
The ladder only counts results against the computer: a win is plus 1 point and a loss is minus 1. A win against a far weaker opponent earns nothing.</source>
   <translation>你的棋力来自计分对局，并考虑对手的段级位、棋盘、让子和贴目，可能与棋社或网站的评定不同。
天梯只统计对电脑的胜负：胜一局加 1 分，负一局减 1 分。战胜弱得多的对手不得分。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Playing as %1.</source>
   <translation>当前档案：%1。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>The profile is now called %1.</source>
   <translation>档案已改名为 %1。</translation>
  </message>
  <message>
   <location filename="../core/app/profiles.c" />
   <source>Removed the profile %1. Its games stay in the library.</source>
   <translation>已移除档案 %1。其对局仍保留在棋谱库中。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>You can give your rank later, under Profiles and rank.</source>
   <translation>以后可以在“档案与段级位”中填写段级位。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>A rank is from 30 kyu to 9 dan.</source>
   <translation>段级位的范围是 30 级到 9 段。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>You start as %1. Rated games will correct that.</source>
   <translation>你从 %1开始，计分对局会逐步修正。</translation>
  </message>
  <message>
   <location filename="../core/app/rating.c" />
   <source>F6 starts a short course that teaches the rules.</source>
   <translation>按 F6 开始学习规则的简短课程。</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <source>The folder's games are added to the library, and reviewed in the background.</source>
   <translation>文件夹中的对局将加入棋谱库，并在后台复盘。</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <location filename="../core/document/game_review.c" />
   <source>No review is running.</source>
   <translation>没有正在进行的复盘。</translation>
  </message>
  <message>
   <location filename="../core/app/reviews.c" />
   <source>The folder's review was stopped. Its finished reviews are kept.</source>
   <translation>文件夹的复盘已停止。已完成的复盘会保留。</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <source>%1 offers no analysis.</source>
   <translation>%1 不提供分析。</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <location filename="../core/document/game_info.c" />
   <source>There is no setting "%1".</source>
   <translation>没有“%1”这项设置。</translation>
  </message>
  <message>
   <location filename="../core/app/settings.c" />
   <location filename="../core/host/engine.c" />
   <source>%1 has no option "%2".</source>
   <translation>%1 没有“%2”这个选项。</translation>
  </message>
  <message>
   <location filename="../core/app/speaking.c" />
   <source>Sounds cannot be played. %1</source>
   <translation>无法播放音效。%1</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last game cannot be opened, and is left as it is. %1</source>
   <translation>你上次的对局无法打开，已保持原样。%1</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last lesson cannot be opened.</source>
   <translation>无法打开上次的课程。</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Some of your games are open in another window.</source>
   <translation>你的部分对局已在另一个窗口中打开。</translation>
  </message>
  <message>
   <location filename="../core/app/stored_tabs.c" />
   <source>Your last game is open in another window, so this is a new one.</source>
   <translation>你上次的对局已在另一个窗口中打开，所以这是一盘新棋。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>%1, tab %2 of %3.</source>
   <translation>%1，第 %2 个标签页，共 %3 个。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Too many tabs are open. Save one to a file, and close it.</source>
   <translation>打开的标签页太多。请把其中一个保存到文件后关闭。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Closed %1 to make room. It stays in the library.</source>
   <translation>为腾出位置，已关闭 %1。它仍保留在棋谱库中。</translation>
  </message>
  <message>
   <location filename="../core/app/tabs.c" />
   <source>Closed %1.</source>
   <translation>已关闭 %1。</translation>
  </message>
  <message>
   <location filename="../core/app/voice.c" />
   <source>The system's speech cannot be used. %1</source>
   <translation>无法使用系统语音。%1</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <location filename="../core/teach/classroom/class_words.c" />
   <source>pass</source>
   <translation>停一手</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>resign</source>
   <translation>认输</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 likely dead</source>
   <translation>%1 可能已死</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 dead</source>
   <translation>%1 死子</translation>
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
   <translation>%1 到 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 plays %2, captures %3</source>
   <translation>%1下在 %2，提 %3 子</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 plays %2</source>
   <translation>%1下在 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 %2, captures %3</source>
   <translation>%1 %2，提 %3 子</translation>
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
   <translation>%1停一手</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1. %2 passes</source>
   <translation>%1. %2停一手</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1. %2 %3</source>
   <translation>%1. %2 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/describer.c" />
   <source>%1 against %2</source>
   <translation>%1 对 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>The whole board, from %2 to %3.</source>
   <translation>整个棋盘，从 %2 到 %3。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Stones %1, from %2 to %3.</source>
   <translation>%1的棋子，从 %2 到 %3。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 is a corner.</source>
   <translation>%1 是棋盘的角。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Column %1 is the edge.</source>
   <translation>%1 列是边线。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Row %1 is the edge.</source>
   <translation>第 %1 行是边线。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 and %2 %3</source>
   <translation>%1 和 %2 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%1 to %2 %3</source>
   <translation>%1 到 %2 %3</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <location filename="../core/describe/position.c" />
   <source>Row %1: %2.</source>
   <translation>第 %1 行：%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>%2 more stones lie elsewhere.</source>
   <translation>别处还有 %2 枚棋子。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>Elsewhere: %1.</source>
   <translation>别处：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/fight.c" />
   <source>The rest is empty.</source>
   <translation>其余地方没有棋子。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>your stone %2</source>
   <translation>你在%2的棋子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>your %1 stones %2</source>
   <translation>你在%2的 %1 子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>the %3 stone %2</source>
   <translation>%2的%3一子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>the %1 %3 stones %2</source>
   <translation>%2的%3 %1 子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/teach/hints.c" />
   <source>alive</source>
   <translation>活棋</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably alive</source>
   <translation>可能是活棋</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>unsettled</source>
   <translation>未定</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably unsettled</source>
   <translation>可能死活未定</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>dead</source>
   <translation>死子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>probably dead</source>
   <translation>可能是死棋</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>marked dead</source>
   <translation>已标为死子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>%1, %2, %3 {stone|stones} at %4</source>
   <translation>%1，%2，%4 处 %3 子</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>only one eye so far</source>
   <translation>目前只有一只眼</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>no sure eye so far</source>
   <translation>目前没有确定的眼</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>surrounded</source>
   <translation>被包围</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>%1 in atari</source>
   <translation>%1 子被打吃</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses %2 points.</source>
   <translation>围住了 %2 个点。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses %1.</source>
   <translation>围住了 %1。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It encloses nothing.</source>
   <translation>没有围住任何点。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Inside, %1 holds %2.</source>
   <translation>其中 %2 有%1的棋子。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It has two eyes, and can never be captured.</source>
   <translation>有两只眼，不可能被吃。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like room for two eyes.</source>
   <translation>看起来有做两只眼的空间。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like two eyes only if it moves first.</source>
   <translation>看起来只有先走才有两只眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like one eye.</source>
   <translation>看起来是一只眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like one eye only if it moves first.</source>
   <translation>看起来只有先走才有一只眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>That looks like a false eye.</source>
   <translation>看起来是假眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It cannot get out of atari.</source>
   <translation>无法摆脱打吃。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>It has %1 {liberty|liberties}.</source>
   <translation>有 %1 口气。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Its %2 chains have %1 {liberty|liberties} in all, and the weakest has %3.</source>
   <translation>%2 个棋串共有 %1 口气，最弱的有 %3 口。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead: they have no eye.</source>
   <translation>%2的%3 %1 子算作死子：没有眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead: they have no eye.</source>
   <translation>你在%2的 %1 子算作死子：没有眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead: they have room for only one eye.</source>
   <translation>%2的%3 %1 子算作死子：只能做一只眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead: they have room for only one eye.</source>
   <translation>你在%2的 %1 子算作死子：只能做一只眼。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>The %1 %3 stones %2 count as dead, though they may have room for two eyes.</source>
   <translation>%2的%3 %1 子算作死子，但也许有做两只眼的空间。</translation>
  </message>
  <message>
   <location filename="../core/describe/group_words.c" />
   <source>Your %1 stones %2 count as dead, though they may have room for two eyes.</source>
   <translation>你在%2的 %1 子算作死子，但也许有做两只眼的空间。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>circle</source>
   <translation>圆圈</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>square</source>
   <translation>方块</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>triangle</source>
   <translation>三角</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>cross</source>
   <translation>叉号</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>label %1</source>
   <translation>标签 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>arrow to %1</source>
   <translation>指向 %1 的箭头</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>arrow from %1</source>
   <translation>来自 %1 的箭头</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>line to %1</source>
   <translation>连到 %1 的线段</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>dimmed</source>
   <translation>已淡化</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Arrow from %1 to %2.</source>
   <translation>从 %1 到 %2 的箭头。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Line from %1 to %2.</source>
   <translation>从 %1 到 %2 的线段。</translation>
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
   <translation>淡化处：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/markup_words.c" />
   <source>Only %1 to %2 is shown.</source>
   <translation>只显示 %1 到 %2。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It captures %1 %3 {stone|stones}.</source>
   <translation>这手棋提掉%3 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It gets %1 {stone|stones} at %2 out of atari.</source>
   <translation>这手棋救出 %2 处被打吃的 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts two %3 groups in atari at once.</source>
   <translation>这手棋同时打吃两块%3。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts %1 %3 {stone|stones} at %2 in atari, with no escape.</source>
   <translation>这手棋打吃 %2 处的%3 %1 子，对方逃不掉。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It puts %1 %3 {stone|stones} at %2 in atari.</source>
   <translation>这手棋打吃 %2 处的%3 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>After it, the group at %2 can never be captured.</source>
   <translation>下了这手，%2 处的棋就永远不会被提。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It closes the border around %1 empty {point|points}.</source>
   <translation>这手棋封住边界，围住 %1 个空点。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It cuts %3 stones apart.</source>
   <translation>这手棋切断%3。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It joins %1 groups into one.</source>
   <translation>这手棋把 %1 块棋连成一块。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It strengthens the group at %2, which then has %1 liberties.</source>
   <translation>这手棋加强 %2 处的棋，使它有 %1 口气。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It leaves the %3 group at %2 with %1 liberties.</source>
   <translation>这手棋让 %2 处的%3只剩 %1 口气。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It builds out from your stone on %2.</source>
   <translation>这手棋从你在 %2 的棋子向外发展。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes room from the %3 stone on %2.</source>
   <translation>这手棋压缩 %2 处%3的空间。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes room from the %3 stone on %2, and stays near your own stones.</source>
   <translation>这手棋压缩 %2 处%3的空间，又与你自己的棋子相呼应。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes an open corner, where territory needs the fewest stones.</source>
   <translation>这手棋占据空角，在角上围地用子最少。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It takes open space, where there are no stones yet.</source>
   <translation>这手棋占据还没有棋子的开阔地带。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>It fills a neutral point, which neither side can surround.</source>
   <translation>这手棋收了一个单官，那里双方都围不住。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>%2 leaves %1 of your stones in atari.</source>
   <translation>下在 %2 会让你的 %1 子只剩一口气。</translation>
  </message>
  <message>
   <location filename="../core/describe/move_effect.c" />
   <source>%2 fills your own eye, and a group needs two to live.</source>
   <translation>下在 %2 会填掉自己的眼，而一块棋要有两只眼才能活。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Still open: %1.</source>
   <translation>仍然空旷：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Only %b stones: %1.</source>
   <translation>只有%b：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably more %B's: %1.</source>
   <translation>可能%B占优：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Only %w stones: %1.</source>
   <translation>只有%w：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably more %W's: %1.</source>
   <translation>可能%W占优：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Both colours: %1.</source>
   <translation>双方都有子：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Shared or undecided: %1.</source>
   <translation>双方分占或未定：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 %2 {stone|stones} %3 at %4</source>
   <translation>%3 %4 处的%2 %1 子</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 other {stone|stones}</source>
   <translation>另有 %1 子</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>%1 stray {stone|stones}</source>
   <translation>零散的 %1 子</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Unsettled: %1.</source>
   <translation>死活未定：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably in danger: %1.</source>
   <translation>可能有危险：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>No group looks unsettled.</source>
   <translation>看起来没有死活未定的棋。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably alive, but without two eyes so far: %1.</source>
   <translation>可能能活，但目前还没有两只眼：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <location filename="../core/describe/position.c" />
   <source>Dead: %1.</source>
   <translation>死子：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/overview.c" />
   <source>Probably dead: %1.</source>
   <translation>可能是死棋：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Row %1 is empty.</source>
   <translation>第 %1 行没有棋子。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Column %1: %2.</source>
   <translation>%1 列：%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Column %1 is empty.</source>
   <translation>%1 列没有棋子。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <location filename="../core/teach/hints.c" />
   <source>%1 is empty.</source>
   <translation>%1 是空点。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones}.</source>
   <translation>%2 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones}: %3.</source>
   <translation>%2 %1 子：%3。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Likely dead.</source>
   <translation>可能已死。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Dead.</source>
   <translation>已死。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 {liberty|liberties}: %2.</source>
   <translation>%1 口气：%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No liberty.</source>
   <translation>没有气。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1: %2 %3 {stone|stones} with one liberty, in atari.</source>
   <translation>%1：%3 %2 子，只有一口气，正被打吃。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1: %2 %3 {stone|stones} with %4 {liberty|liberties}.</source>
   <translation>%1：%3 %2 子，有 %4 口气。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 %2 {stone|stones} at %3 in atari, last liberty %4.</source>
   <translation>%3 处%2 %1 子被打吃，最后一口气在 %4。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No group is in atari.</source>
   <translation>没有棋被打吃。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>No %2 stones.</source>
   <translation>没有%2。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>Likely dead: %1.</source>
   <translation>可能已死：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 to move</source>
   <translation>轮到%1</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>being scored</source>
   <translation>正在点目</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>game over</source>
   <translation>对局结束</translation>
  </message>
  <message>
   <location filename="../core/describe/position.c" />
   <source>%1 by %2 board with %3 %b {stone|stones} and %4 %w {stone|stones}, %5.</source>
   <translation>%1 乘 %2 棋盘，%b %3 子，%w %4 子，%5。</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>takes the ko</source>
   <translation>提劫</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>double atari on %1 and %2</source>
   <translation>双打 %1 和 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>atari on %3 {stone|stones} at %1</source>
   <translation>打吃 %1 处 %3 子</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>cuts between %1 and %2</source>
   <translation>切断 %1 和 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>wedges between %1 and %2</source>
   <translation>在 %1 和 %2 之间挖</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pushes between %1 and %2</source>
   <translation>从 %1 和 %2 之间冲</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>peeps between %1 and %2</source>
   <translation>刺 %1 和 %2 之间</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>hane at %1</source>
   <translation>扳 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>blocks %1</source>
   <translation>挡住 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pushes against %1</source>
   <translation>贴住 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>attaches to %1</source>
   <translation>靠 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>shoulder hit on %1</source>
   <translation>肩冲 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>caps %1</source>
   <translation>镇 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>approaches %1</source>
   <translation>挂 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>pincers %1</source>
   <translation>夹击 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>invades beside %1</source>
   <translation>在 %1 旁打入</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>gets %3 {stone|stones} at %1 out of atari</source>
   <translation>让 %1 处 %3 子摆脱打吃</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>connects %1 and %2</source>
   <translation>连接 %1 和 %2</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>extends from %1</source>
   <translation>从 %1 长</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>diagonal move from %1</source>
   <translation>从 %1 尖</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>one-point jump from %1</source>
   <translation>从 %1 跳</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>knight's move from %1</source>
   <translation>从 %1 小飞</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>two-point jump from %1</source>
   <translation>从 %1 二间跳</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>large knight's move from %1</source>
   <translation>从 %1 大飞</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>extends along the side from %1</source>
   <translation>从 %1 拆边</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>encloses the corner with %1</source>
   <translation>与 %1 配合守角</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>takes the empty corner</source>
   <translation>占空角</translation>
  </message>
  <message>
   <location filename="../core/describe/relation_words.c" />
   <source>near %1</source>
   <translation>靠近 %1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Borders are still open, such as at %1: resume to settle them.</source>
   <translation>还有边界没封好，例如 %1：请恢复对局把它下完。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>%1 %2 at %3</source>
   <translation>%3 处%2 %1 子</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Marked dead: %1.</source>
   <translation>已标为死子：%1。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>No stones look dead.</source>
   <translation>看起来没有死子。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Likely %1's: %2 {point|points}, stones included</source>
   <translation>预计归%1：%2 目（含棋子）</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Undecided: %1</source>
   <translation>未定：%1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Komi for %W: %1</source>
   <translation>%W得贴目：%1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>For %W, against the handicap: %1</source>
   <translation>%W得让子补偿：%1</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>Less the stones placed, which do not count: %1 %b, %2 %w</source>
   <translation>减去不计分的已下棋子：%b %1，%w %2</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>By this estimate the game is level.</source>
   <translation>据此判断，双方形势相当。</translation>
  </message>
  <message>
   <location filename="../core/describe/score.c" />
   <source>By this estimate %1 leads by about %2 {point|points}.</source>
   <translation>据此判断，%1领先约 %2 目。</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper left</source>
   <translation>左上角</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper side</source>
   <translation>上边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>upper right</source>
   <translation>右上角</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>left side</source>
   <translation>左边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>centre</source>
   <translation>中腹</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>right side</source>
   <translation>右边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower left</source>
   <translation>左下角</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower side</source>
   <translation>下边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>lower right</source>
   <translation>右下角</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the upper left</source>
   <translation>左上角</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the upper side</source>
   <translation>上边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the upper right</source>
   <translation>右上角</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the left side</source>
   <translation>左边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the centre</source>
   <translation>中腹</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the right side</source>
   <translation>右边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the lower left</source>
   <translation>左下角</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>on the lower side</source>
   <translation>下边</translation>
  </message>
  <message>
   <location filename="../core/describe/zones.c" />
   <source>in the lower right</source>
   <translation>右下角</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>only from %1 to %2</source>
   <translation>仅限 %1 到 %2</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <location filename="../core/document/marking.c" />
   <source>From %1. Now press the opposite corner.</source>
   <translation>从 %1 开始。请按对角。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Analysing the moves from %1 to %2.</source>
   <translation>分析 %1 到 %2 之间的着法。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Analysing the whole board.</source>
   <translation>分析整个棋盘。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>Press one corner of the area to analyse.</source>
   <translation>请按要分析区域的一个角。</translation>
  </message>
  <message>
   <location filename="../core/document/analysis_area.c" />
   <source>outside the area</source>
   <translation>区域之外</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay has stopped.</source>
   <translation>自动播放已停止。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/guessing.c" />
   <location filename="../core/teach/solve_this.c" />
   <source>A lesson has its own answers.</source>
   <translation>课程有自己的答案。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <location filename="../core/document/guessing.c" />
   <source>This is the end of the line.</source>
   <translation>此变化到此结束。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay from the start. Escape stops it.</source>
   <translation>从头自动播放。按 Escape 停止。</translation>
  </message>
  <message>
   <location filename="../core/document/autoplay.c" />
   <source>Autoplay. Escape stops it.</source>
   <translation>自动播放。按 Escape 停止。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/snapshot.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>Start</source>
   <translation>初始局面</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>Stones set up</source>
   <translation>摆子</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>No move</source>
   <translation>无着法</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <source>captures %1</source>
   <translation>提 %1 子</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>variation %1 of %2</source>
   <translation>变化 %1，共 %2 个</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>has a comment</source>
   <translation>有评注</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/candidate_line.c" />
   <location filename="../core/document/editing.c" />
   <location filename="../core/library/explorer.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>This is the start.</source>
   <translation>已在开头。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/variation_order.c" />
   <source>There is no next variation.</source>
   <translation>没有下一个变化。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/variation_order.c" />
   <source>There is no previous variation.</source>
   <translation>没有上一个变化。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <source>This is the game's own position.</source>
   <translation>这就是对局的当前局面。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/editing.c" />
   <source>This is the main line already.</source>
   <translation>这已经是主线。</translation>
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
   <translation>此版本的 Tengen 不支持该操作。</translation>
  </message>
  <message>
   <location filename="../core/document/browse.c" />
   <location filename="../core/document/editing.c" />
   <source>The record has no such move.</source>
   <translation>棋谱中没有这一手。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The expected line: %1.</source>
   <translation>预想变化：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>the line</source>
   <translation>变化的添加</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>Added a variation of %1 {move|moves}.</source>
   <translation>已加入一个 %1 手的变化。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The record has that line already.</source>
   <translation>棋谱中已有该变化。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>The line is hidden.</source>
   <translation>已隐藏预想变化。</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>%1 %2 of the line</source>
   <translation>预想变化中的%1 %2</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_line.c" />
   <source>captured in the line</source>
   <translation>在预想变化中被提</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>best move</source>
   <translation>最佳着法</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>choice %1</source>
   <translation>第 %1 选</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/review/words.c" />
   <source>loses %1 {point|points}</source>
   <translation>损失 %1 目</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>loses nothing</source>
   <translation>没有损失</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1%%</source>
   <translation>%1%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>Pass</source>
   <translation>停一手</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>played next</source>
   <translation>实战的下一手</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1 ahead by %3, %2%%</source>
   <translation>%1领先 %3 目，%2%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>Even, %1 %2%%</source>
   <translation>均势，%1 %2%%</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>%1 {visit|visits}</source>
   <translation>计算 %1 次</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <source>The best moves for %1:</source>
   <translation>%1的推荐着法：</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>likely dead</source>
   <translation>可能是死子</translation>
  </message>
  <message>
   <location filename="../core/document/candidate_words.c" />
   <location filename="../core/document/point_names.c" />
   <source>likely %1's</source>
   <translation>可能归%1</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/game_review.c" />
   <location filename="../core/teach/teacher.c" />
   <source>No installed opponent can analyse this game.</source>
   <translation>已安装的对手都无法分析这盘棋。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <location filename="../core/document/play_mode.c" />
   <source>Place the handicap stones first.</source>
   <translation>请先摆好让子。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The best moves could not be found. %1</source>
   <translation>未能找到推荐选点。%1</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The analysis is off.</source>
   <translation>分析已关闭。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>Waiting for the first figures.</source>
   <translation>正在等待首批结果。</translation>
  </message>
  <message>
   <location filename="../core/document/candidates.c" />
   <source>The analysis is on.</source>
   <translation>分析已开启。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A board has from %1 to %2 lines.</source>
   <translation>棋盘须为 %1 到 %2 路。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>On this board a handicap is from 2 to %1 stones.</source>
   <translation>这种棋盘可让 2 到 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>This board is too small for that handicap.</source>
   <translation>棋盘太小，不能让这么多子。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>The clock needs a main time, of %1 hours at most.</source>
   <translation>计时需要基本用时，最多 %1 小时。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>The time for each move is from 1 to %1 seconds.</source>
   <translation>每手的时间须为 1 到 %1 秒。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <source>Byo-yomi has from 1 to %1 periods.</source>
   <translation>读秒须为 1 到 %1 次。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/services/messages.c" />
   <source>The text is not valid UTF-8.</source>
   <translation>文本不是有效的 UTF-8。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/game/game.c" />
   <source>The rules "%1" are for boards from %2 to %3 lines.</source>
   <translation>“%1”只适用于 %2 到 %3 路棋盘。</translation>
  </message>
  <message>
   <location filename="../core/document/choices.c" />
   <location filename="../core/document/continuing.c" />
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/mistake_list.c" />
   <source>Choose %B or %W.</source>
   <translation>请选择%B或%W。</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {second|seconds}, and %3 {period|periods} with this one.</source>
   <translation>%1还有 %2 秒，连本次在内还有 %3 次读秒。</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {second|seconds}.</source>
   <translation>%1还有 %2 秒。</translation>
  </message>
  <message>
   <location filename="../core/document/clocks.c" />
   <source>%1 has %2 {minute|minutes} %3 {second|seconds}.</source>
   <translation>%1还有 %2 分 %3 秒。</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>Opened %1: %2 by %3, %4 {move|moves}.</source>
   <translation>已打开 %1：%2 乘 %3 棋盘，共 %4 手。</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>Game %1 of %2.</source>
   <translation>第 %1 局，共 %2 局。</translation>
  </message>
  <message>
   <location filename="../core/document/collection.c" />
   <source>The record has no such game.</source>
   <translation>棋谱中没有这一局。</translation>
  </message>
  <message>
   <location filename="../core/document/command.c" />
   <source>There is no board, as a plugin is missing.</source>
   <translation>缺少插件，无法显示棋盘。</translation>
  </message>
  <message>
   <location filename="../core/document/command.c" />
   <location filename="../core/library/explorer.c" />
   <source>That is not a point of the board.</source>
   <translation>这不是棋盘上的点。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <location filename="../core/document/status.c" />
   <location filename="../core/document/study_mode.c" />
   <location filename="../core/teach/editor/editor.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <source>The game is over.</source>
   <translation>对局已结束。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>Playing on from here, in a new tab.</source>
   <translation>在新标签页中从这里续弈。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>Playing on from here.</source>
   <translation>从这里续下。</translation>
  </message>
  <message>
   <location filename="../core/document/continuing.c" />
   <source>The opponent can be changed only during play.</source>
   <translation>只有在对局进行中才能更换对手。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>There is no other group.</source>
   <translation>没有其他棋块了。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>There is no other stone.</source>
   <translation>没有其他棋子了。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>No stone that way.</source>
   <translation>那个方向没有棋子。</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>Edge</source>
   <translation>已到边线</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>End of the crop</source>
   <translation>局部图边缘</translation>
  </message>
  <message>
   <location filename="../core/document/cursor.c" />
   <source>%1 is outside the part of the board that is shown.</source>
   <translation>%1 在显示范围之外。</translation>
  </message>
  <message>
   <location filename="../core/document/dead_stones.c" />
   <source>Dead stones could not be suggested, so mark them yourself. %1</source>
   <translation>无法自动判断死子，请自行标记。%1</translation>
  </message>
  <message>
   <location filename="../core/document/dead_stones.c" />
   <location filename="../core/document/opponent.c" />
   <source>Its start was cancelled.</source>
   <translation>启动已取消。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/teach/print/printout.c" />
   <source>The picture could not be drawn.</source>
   <translation>无法绘制图片。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/export.c" />
   <location filename="../core/host/formats.c" />
   <source>Cannot write %1: its name must end in one of %2.</source>
   <translation>无法写入 %1：文件名须以 %2 之一结尾。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>%1: pass</source>
   <translation>%1：停一手</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 at %2</source>
   <translation>%1 下在 %2 位</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>Choose moves from 1 to %1, the earlier one first.</source>
   <translation>请在第 1 到 %1 手之间选择，较早的一手在前。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/questions.c" />
   <source>No move has been played.</source>
   <translation>还没有落子。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/teach/print/game_figures.c" />
   <source>A diagram holds %1 moves at most.</source>
   <translation>一张棋图最多容纳 %1 手。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>Moves %1 to %2</source>
   <translation>第 %1 至 %2 手</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <source>After move %1</source>
   <translation>第 %1 手后</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/figure.c" />
   <location filename="../core/document/text_board.c" />
   <source>X is %b, O is %w, and a dot is empty.</source>
   <translation>X 是%b，O 是%w，圆点是空点。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>Review: %1</source>
   <translation>复盘：%1</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>en</source>
   <translation>zh-Hans</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The graph of the game. The list of all moves has its figures.</source>
   <translation>对局的走势图。数值见全部着法列表。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>%B is ahead where the dark part rises above the dashed line.</source>
   <translation>深色部分高于虚线处为%B领先。</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The board as text</source>
   <translation>文字棋盘</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>The move and its answer</source>
   <translation>实战的一手及其应对</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>Better</source>
   <translation>更好的下法</translation>
  </message>
  <message>
   <location filename="../core/document/diagram/web_page.c" />
   <source>All moves</source>
   <translation>全部着法</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/marking.c" />
   <source>the mark</source>
   <translation>标记</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the setup stone</source>
   <translation>摆放的棋子</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Playing.</source>
   <translation>落子模式。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Adding variations.</source>
   <translation>添加变化模式。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Setting up %b stones.</source>
   <translation>摆放%b。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Setting up %w stones.</source>
   <translation>摆放%w。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with circles.</source>
   <translation>用圆圈标记。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with squares.</source>
   <translation>用方块标记。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with triangles.</source>
   <translation>用三角标记。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Marking with crosses.</source>
   <translation>用叉号标记。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Labelling with letters.</source>
   <translation>用字母标注。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Labelling with numbers.</source>
   <translation>用数字标注。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Drawing arrows. Press the tail, then the head.</source>
   <translation>画箭头。先按起点，再按终点。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Drawing lines. Press both ends.</source>
   <translation>画线段。请按两个端点。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Dimming. Press two opposite corners.</source>
   <translation>淡化。请按两个对角。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>Cropping. Press two opposite corners.</source>
   <translation>裁剪局部图。请按两个对角。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the comment</source>
   <translation>评注</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The lines already say who plays first. Delete them to change it.</source>
   <translation>已有的变化决定了谁先下。要更改，请先删除这些变化。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the change of turn</source>
   <translation>行棋方的更改</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/document/status.c" />
   <source>%1 to move.</source>
   <translation>轮到%1。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>This move is part of the game itself. Undo takes moves back.</source>
   <translation>这一手是实战着法。要撤回请用“悔棋”。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the deletion</source>
   <translation>删除</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The rest of the main line is deleted.</source>
   <translation>已删除主线的其余部分。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>The variation is deleted.</source>
   <translation>变化已删除。</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>the change of main line</source>
   <translation>主线的更改</translation>
  </message>
  <message>
   <location filename="../core/document/editing.c" />
   <source>This is now the main line.</source>
   <translation>这现在是主线。</translation>
  </message>
  <message>
   <location filename="../core/document/entry.c" />
   <source>The library's copy of game %1 is damaged.</source>
   <translation>棋谱库中的对局 %1 已损坏。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Looking at every move.</source>
   <translation>正在逐手查看。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Checking the doubtful moves.</source>
   <translation>正在核查疑问手。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <source>Finding the reasons.</source>
   <translation>正在寻找原因。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/game_review.c" />
   <source>The review was stopped.</source>
   <translation>复盘已停止。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/review/words.c" />
   <location filename="../core/teach/teacher.c" />
   <source>%1 was better.</source>
   <translation>下在 %1 更好。</translation>
  </message>
  <message>
   <location filename="../core/document/findings.c" />
   <location filename="../core/document/mistake_list.c" />
   <source>The review has no such move.</source>
   <translation>复盘中没有这一手。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%B's name</source>
   <translation>%B姓名</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%B's rank</source>
   <translation>%B段级位</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%W's name</source>
   <translation>%W姓名</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>%W's rank</source>
   <translation>%W段级位</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Round</source>
   <translation>轮次</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Year, month and day, as in 2024-03-09.</source>
   <translation>年月日，如 2024-03-09。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Place</source>
   <translation>地点</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>As in B+2.5, W+R for a resignation, or 0 for a draw.</source>
   <translation>如 B+2.5；W+R 表示中盘胜，0 表示和棋。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Source</source>
   <translation>来源</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Comments by</source>
   <translation>评注者</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>Copyright</source>
   <translation>版权</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>About this game</source>
   <translation>对局简介</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>This result was reached in play, and cannot be edited.</source>
   <translation>这个结果是对局得出的，不能编辑。</translation>
  </message>
  <message>
   <location filename="../core/document/game_info.c" />
   <source>the change of game information</source>
   <translation>对局信息的更改</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is not ready yet.</source>
   <translation>复盘尚未完成。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Review the game first.</source>
   <translation>请先复盘。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>%1 cannot analyse this game.</source>
   <translation>%1 无法分析这盘棋。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Reviewing %1 {move|moves} more deeply.</source>
   <translation>正在更深入地复盘 %1 手。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>Reviewing %1 {move|moves}.</source>
   <translation>正在复盘 %1 手。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is as deep as it can be. Another engine may see more.</source>
   <translation>复盘已达最大深度。换一个引擎也许能看得更多。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review is ready.</source>
   <translation>复盘已完成。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review of %1 is ready.</source>
   <translation>%1 的复盘已完成。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review failed. %1</source>
   <translation>复盘失败。%1</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <location filename="../core/services/opponent_test.c" />
   <source>%1 is starting, which can take minutes.</source>
   <translation>%1 正在启动，可能需要几分钟。</translation>
  </message>
  <message>
   <location filename="../core/document/game_review.c" />
   <source>The review was stopped, as the game has changed.</source>
   <translation>对局已改变，复盘已停止。</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>%1 is empty, and inside this group.</source>
   <translation>%1 是空点，在下面这块棋里面。</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>%1 is empty, and no group encloses it.</source>
   <translation>%1 是空点，没有被任何棋围住。</translation>
  </message>
  <message>
   <location filename="../core/document/group_questions.c" />
   <source>No engine gave an estimate, so this is by shape alone.</source>
   <translation>没有引擎给出估计，因此仅按棋形判断。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Found %1 of %2 {move|moves}.</source>
   <translation>%2 手中猜中 %1 手。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Points lost: %1, or %2 a move.</source>
   <translation>共损失 %1 目，平均每手 %2 目。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guessing is over.</source>
   <translation>猜棋结束。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Not the game's move, and it could not be scored.</source>
   <translation>不是实战的着手，且无法评分。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess is about as good as the game's move.</source>
   <translation>你猜的这手与实战着手差不多好。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess loses about %1 {point|points}.</source>
   <translation>你猜的这手约损失 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess looks better than the game's move, by %1 {point|points}.</source>
   <translation>你猜的这手看来比实战着手好 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Your guess is being scored.</source>
   <translation>正在为你猜的这手评分。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>Right.</source>
   <translation>猜对了。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guess %1's next move.</source>
   <translation>请猜%1的下一手。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>You are guessing moves. Escape ends that.</source>
   <translation>正在猜棋。按 Escape 结束。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <location filename="../core/document/play_mode.c" />
   <source>That is for a record under study, and this game is still being played.</source>
   <translation>此操作用于研究中的棋谱，而这盘棋仍在进行。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>This record has no moves to guess.</source>
   <translation>此棋谱没有可猜的着手。</translation>
  </message>
  <message>
   <location filename="../core/document/guessing.c" />
   <source>Guess move %1, which is %2's, by playing it. Escape ends the guessing.</source>
   <translation>请落子来猜%2的第 %1 手。按 Escape 结束猜棋。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/review/words.c" />
   <source>%1's pass</source>
   <translation>%1停一手</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/document/moves.c" />
   <source>the result</source>
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>a handicap stone</source>
   <translation>一枚让子</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>There is nothing to undo.</source>
   <translation>无棋可悔。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>There is nothing to redo.</source>
   <translation>没有可重做的着法。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>Restored %1.</source>
   <translation>已恢复%1。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <source>Played again: %1.</source>
   <translation>已重做：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/history.c" />
   <location filename="../core/library/explorer.c" />
   <source>Took back %1.</source>
   <translation>已撤回：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/live_analysis.c" />
   <location filename="../core/document/opponent.c" />
   <source>%1 is starting, which can take minutes. Escape cancels.</source>
   <translation>%1 正在启动，可能需要几分钟。按 Escape 取消。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>An arrow or a line needs two different points.</source>
   <translation>箭头或线段需要两个不同的点。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>A position holds %1 arrows and lines at most.</source>
   <translation>一个局面最多有 %1 条箭头和线段。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The arrow is removed.</source>
   <translation>箭头已删除。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The line is removed.</source>
   <translation>线段已删除。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>Dimmed from %1 to %2.</source>
   <translation>已淡化 %1 到 %2。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>No longer dimmed from %1 to %2.</source>
   <translation>已取消淡化 %1 到 %2。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>A game in progress always shows the whole board.</source>
   <translation>进行中的对局总是显示全盘。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>Choose corners in different rows and columns.</source>
   <translation>请选择行和列都不同的两个角。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>the crop</source>
   <translation>局部图</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The whole board is shown.</source>
   <translation>显示全盘。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>From %1. Now press the other end.</source>
   <translation>从 %1 起。请按另一端。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>the removal of the marks</source>
   <translation>清除标记</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <location filename="../core/document/questions.c" />
   <source>Nothing is marked here.</source>
   <translation>此局面没有标记。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>This position is not cropped.</source>
   <translation>此局面不是局部图。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>The first point is dropped.</source>
   <translation>已取消第一个点。</translation>
  </message>
  <message>
   <location filename="../core/document/marking.c" />
   <source>first point</source>
   <translation>第一个点</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <location filename="../core/review/words.c" />
   <source>Found no clear mistake.</source>
   <translation>未发现明显失误。</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <source>Mistake %1 of %2. %3</source>
   <translation>第 %1 个失误，共 %2 个。%3</translation>
  </message>
  <message>
   <location filename="../core/document/mistake_list.c" />
   <source>Choose a mistake first.</source>
   <translation>请先选择一个失误。</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>loses %1 by suicide</source>
   <translation>自杀 %1 子</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>Scoring.</source>
   <translation>点目。</translation>
  </message>
  <message>
   <location filename="../core/document/moves.c" />
   <source>Scoring: Enter on a stone marks its group dead or alive. Ctrl+Enter accepts the count, and Ctrl+R resumes play.</source>
   <translation>点目：在棋子上按 Enter 可标记这块棋的死活。Ctrl+Enter 确认结果，Ctrl+R 恢复对局。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>%B has %1 handicap stones.</source>
   <translation>%B受让 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>%1 gets a komi of %2.</source>
   <translation>%1得贴目 %2。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>Against %1.</source>
   <translation>对手是 %1。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>New game, %1 by %1.</source>
   <translation>新对局，%1 路棋盘。</translation>
  </message>
  <message>
   <location filename="../core/document/new_game.c" />
   <source>New board, %1 by %1.</source>
   <translation>新棋盘，%1×%1。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>%1 gave no move. %2 Your game is intact: try again, or choose another opponent.</source>
   <translation>%1 没有给出着法。%2 对局完好无损：请重试，或另选对手。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>The game is not over, as %1 still sees something to play. It ends when both sides pass in a row.</source>
   <translation>%1认为还有棋可下，所以对局尚未结束。双方连续停一手时才会结束。</translation>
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
   <translation>内存不足。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>A safety check overruled the computer's first choice.</source>
   <translation>安全检查否决了电脑的首选着法。</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>That was a quick move, as the computer's search failed. %1</source>
   <translation>电脑搜索失败，刚才是应急的一手。%1</translation>
  </message>
  <message>
   <location filename="../core/document/opponent.c" />
   <source>There is nothing to try again.</source>
   <translation>没有可重试的操作。</translation>
  </message>
  <message>
   <location filename="../core/document/play_mode.c" />
   <source>Handicap stone on %1, %2 to go</source>
   <translation>让子摆在 %1，还剩 %2 颗</translation>
  </message>
  <message>
   <location filename="../core/document/play_mode.c" />
   <source>Last handicap stone on %1</source>
   <translation>最后一颗让子摆在 %1</translation>
  </message>
  <message>
   <location filename="../core/document/players.c" />
   <source>%1 has no level "%2".</source>
   <translation>%1 没有“%2”这个难度。</translation>
  </message>
  <message>
   <location filename="../core/document/players.c" />
   <source>%1 cannot play on this board under these rules.</source>
   <translation>%1 不支持这种棋盘和规则。</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>move %1</source>
   <translation>第 %1 手</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>%1's point</source>
   <translation>%1的地</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>a next move</source>
   <translation>后续着法之一</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>edge</source>
   <translation>盘外</translation>
  </message>
  <message>
   <location filename="../core/document/point_names.c" />
   <source>Above %1. Right %2. Below %3. Left %4.</source>
   <translation>上：%1。右：%2。下：%3。左：%4。</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview on %1</source>
   <translation>在 %1 预览</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview on %1. Press it again to play.</source>
   <translation>在 %1 预览。再按一次即可落子。</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>"%1" is not a move. Type a point from %2 to %3, or "pass".</source>
   <translation>“%1”不是着法。请输入 %2 到 %3 之间的坐标，或“pass”。</translation>
  </message>
  <message>
   <location filename="../core/document/pressing.c" />
   <source>Preview cancelled</source>
   <translation>已取消预览</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>Move %1: %2</source>
   <translation>第 %1 手：%2</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>Nothing has been said yet.</source>
   <translation>还没有消息。</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>%B has captured %1, %W %2.</source>
   <translation>%B提了 %1 子，%W提了 %2 子。</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>There is no time limit.</source>
   <translation>本局不限时。</translation>
  </message>
  <message>
   <location filename="../core/document/questions.c" />
   <source>There is no comment here.</source>
   <translation>这里没有评注。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>This game was edited, so it does not count toward your rank or the ladder.</source>
   <translation>本局经过编辑，不计入棋力和天梯。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>step %1 of %2</source>
   <translation>第 %1 步，共 %2 步</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Minus %1 {point|points}.</source>
   <translation>积分为负 %1 分。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 {point|points}.</source>
   <translation>积分为 %1 分。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 more {win|wins} to reach step %2.</source>
   <translation>再胜 %1 局可升至第 %2 阶。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>%1 more {loss|losses} would mean step %2.</source>
   <translation>再负 %1 局将降至第 %2 阶。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Tengen 0.1 called this step %1 dan. Ranks now come from rated games.</source>
   <translation>在 Tengen 0.1 中，这一阶称为 %1 段。现在棋力由计分对局决定。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Tengen 0.1 called this step %1 kyu. Ranks now come from rated games.</source>
   <translation>在 Tengen 0.1 中，这一阶称为 %1 级。现在棋力由计分对局决定。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>A win against a far weaker opponent earns no point on the ladder.</source>
   <translation>战胜弱得多的对手不计天梯积分。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You climb to step %1 of the ladder!</source>
   <translation>你升到了天梯第 %1 阶！</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You go down to step %1 of the ladder.</source>
   <translation>你降到了天梯第 %1 阶。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>You are on step %1 of the ladder.</source>
   <translation>你在天梯第 %1 阶。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank is %1 for now, so an even game gives you a head start.</source>
   <translation>你目前的棋力%1，因此在棋力相当的对局中会受让。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank goes up to %1.</source>
   <translation>你的棋力升至 %1。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>Your rank goes down to %1.</source>
   <translation>你的棋力降至 %1。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>The game was too short to be rated.</source>
   <translation>对局太短，不计等级分。</translation>
  </message>
  <message>
   <location filename="../core/document/ranking.c" />
   <source>This game was finished before, and only its first result counts.</source>
   <translation>这盘棋此前已下完过，只计第一次的结果。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Rated, unless you use undo or a hint.</source>
   <translation>计分对局；悔棋或使用提示则不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as a move was taken back.</source>
   <translation>因悔棋，本局不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as a hint or the analysis was used.</source>
   <translation>因使用了提示或分析，本局不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as the komi or the opponent was changed.</source>
   <translation>因更改了贴目或对手，本局不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>A teaching game, which is not rated.</source>
   <translation>指导棋，不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as hints are switched on.</source>
   <translation>因提示已开启，本局不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated on this board, or under these rules.</source>
   <translation>此棋盘或规则下不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>Not rated, as this opponent has no rank.</source>
   <translation>此对手没有段级位，本局不计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rated_game.c" />
   <source>This game is no longer rated.</source>
   <translation>本局不再计分。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>You</source>
   <translation>你</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>Wins: %1. Draws: %2.</source>
   <translation>胜局：%1。和棋：%2。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>Wins: %1.</source>
   <translation>胜局：%1。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>A rematch follows a game that you have finished.</source>
   <translation>下完一盘棋后才能再来一局。</translation>
  </message>
  <message>
   <location filename="../core/document/rematch.c" />
   <source>The players have changed colours.</source>
   <translation>双方已交换先后手。</translation>
  </message>
  <message>
   <location filename="../core/document/review_export.c" />
   <source>the review's notes</source>
   <translation>复盘的评注</translation>
  </message>
  <message>
   <location filename="../core/document/review_export.c" />
   <source>The mistakes are in the record now, as comments and variations.</source>
   <translation>失误已作为评注和变化记入棋谱。</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The score could not be estimated. %1</source>
   <translation>无法判断形势。%1</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The analysis engine gives no score. Settings can choose another.</source>
   <translation>分析引擎不提供目数。可在设置中另选一个。</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>No installed opponent can estimate the score of this game.</source>
   <translation>已安装的对手都无法判断这盘棋的形势。</translation>
  </message>
  <message>
   <location filename="../core/document/score_estimator.c" />
   <source>The estimate is hidden.</source>
   <translation>形势判断已隐藏。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Estimate</source>
   <translation>形势判断</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Goal</source>
   <translation>目标</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The first capture wins.</source>
   <translation>先提子者胜。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>The count</source>
   <translation>计算结果</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Preview, with every stone alive</source>
   <translation>预览（所有棋子按活棋计）</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 is empty. Press a stone to mark it.</source>
   <translation>%1 是空点。请点选棋子来标记。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 %2 {stone is|stones are} dead.</source>
   <translation>%2 %1 子是死棋。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>%1 %2 {stone is|stones are} alive.</source>
   <translation>%2 %1 子是活棋。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>That is for scoring, which follows two passes in a row.</source>
   <translation>此操作用于点目，即连续两次停一手之后。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>One moment: the dead stones are still being looked for.</source>
   <translation>请稍候，还在查找死子。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Play resumes. %1 to move.</source>
   <translation>对局恢复。轮到%1。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>Komi is from %1 to %2, in half points. Below 0 it goes to %B.</source>
   <translation>贴目范围为 %1 到 %2，以半目为单位。小于 0 时贴给%B。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The game is over, so its komi is fixed.</source>
   <translation>对局已结束，贴目不能再改。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>the change of komi</source>
   <translation>贴目的更改</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>This game was played here, so its rules are fixed.</source>
   <translation>这盘棋是在这里下的，规则不能更改。</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>the change of rules</source>
   <translation>规则的更改</translation>
  </message>
  <message>
   <location filename="../core/document/scoring.c" />
   <source>The rules are changed.</source>
   <translation>规则已更改。</translation>
  </message>
  <message>
   <location filename="../core/document/snapshot.c" />
   <source>Prisoners %1, komi %2</source>
   <translation>提子 %1，贴目 %2</translation>
  </message>
  <message>
   <location filename="../core/document/snapshot.c" />
   <source>Prisoners %1</source>
   <translation>提子 %1</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 is thinking.</source>
   <translation>%1正在思考。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1's engine is starting. Escape cancels.</source>
   <translation>%1的引擎正在启动。按 Escape 取消。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 gave no move.</source>
   <translation>%1没有给出着法。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 waits: take your move back, or play on.</source>
   <translation>%1在等待：请悔棋，或继续下。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Your move, as %1.</source>
   <translation>轮到你了，你是%1。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 places %2 handicap {stone|stones}.</source>
   <translation>请%1摆 %2 颗让子。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>%1 passed.</source>
   <translation>%1停了一手。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Looking at move %1. %2 is next.</source>
   <translation>正在查看第 %1 手。接下来轮到%2。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Looking at the start. %2 is next.</source>
   <translation>正在查看初始局面。接下来轮到%2。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Scoring: looking for dead stones.</source>
   <translation>点目：正在寻找死子。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Scoring: mark the dead stones, then accept the count.</source>
   <translation>点目：标记死子，然后确认结果。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Untitled</source>
   <translation>未命名</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>You are looking at another position. Go back to the game, or continue from here.</source>
   <translation>你正在查看另一个局面。请返回对局，或从这里续下。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>Both have passed. Accept the count, or resume play.</source>
   <translation>双方都已停一手。请确认计算结果，或恢复对局。</translation>
  </message>
  <message>
   <location filename="../core/document/status.c" />
   <source>It is %1's turn. Ask the computer to try again.</source>
   <translation>现在轮到%1。请让电脑重试。</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <location filename="../core/teach/editor/editor.c" />
   <source>the move</source>
   <translation>这一手</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>as a variation</source>
   <translation>作为变化</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>Move %1 of a variation. %2 is next.</source>
   <translation>变化中的第 %1 手。下一手轮到%2。</translation>
  </message>
  <message>
   <location filename="../core/document/study_mode.c" />
   <source>This record is being studied. Continue from here to play a game.</source>
   <translation>这份棋谱正在研究中。要对局，请从这里续弈。</translation>
  </message>
  <message>
   <location filename="../core/document/text_board.c" />
   <source>The last move is in brackets.</source>
   <translation>括号内是最后一手。</translation>
  </message>
  <message>
   <location filename="../core/document/text_board.c" />
   <source>A small x or o is a dead stone.</source>
   <translation>小写的 x 或 o 是死子。</translation>
  </message>
  <message>
   <location filename="../core/document/typed_points.c" />
   <source>"%1" names no point. They run from %2 to %3.</source>
   <translation>“%1”不是棋盘上的点。点的范围是 %2 到 %3。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>There is no variation here.</source>
   <translation>这里没有变化。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The main line stays first. To change it, make a variation the main line.</source>
   <translation>主线始终排在最前。要更改，请将某个变化设为主线。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the change of order</source>
   <translation>顺序的更改</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>Now variation %1 of %2.</source>
   <translation>现在是 %2 个变化中的第 %1 个。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>the name</source>
   <translation>名称</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The variation is called %1.</source>
   <translation>此变化名为 %1。</translation>
  </message>
  <message>
   <location filename="../core/document/variation_order.c" />
   <source>The variation has no name.</source>
   <translation>此变化没有名称。</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The board size "%1" is not one from 1 to %2.</source>
   <translation>棋盘大小“%1”不在 1 到 %2 之间。</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The komi "%1" is not a number, so none is counted.</source>
   <translation>贴目“%1”不是数字，因此不计贴目。</translation>
  </message>
  <message>
   <location filename="../core/game/facts.c" />
   <source>The handicap "%1" is not a number of stones.</source>
   <translation>让子“%1”不是有效的子数。</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <source>below %1 kyu</source>
   <translation>不到 %1 级</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 kyu</source>
   <translation>%1 级</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 dan</source>
   <translation>%1 段</translation>
  </message>
  <message>
   <location filename="../core/game/rating.c" />
   <source>%1, give or take %2</source>
   <translation>%1（误差 ±%2）</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>The format plugin gave a node or a text that is not valid.</source>
   <translation>格式插件给出了无效的节点或文本。</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>Reading it was cancelled.</source>
   <translation>读取已取消。</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <source>It has more than the limit of %1 million nodes.</source>
   <translation>它的节点数超过了 %1 百万个的上限。</translation>
  </message>
  <message>
   <location filename="../core/game/record_read.c" />
   <location filename="../plugins/format-sgf/read.c" />
   <source>It holds no game of Go.</source>
   <translation>其中没有围棋对局。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) is on a point that is taken. It is shown as recorded.</source>
   <translation>第 %1 手（%2 %3）下在已有棋子的点上。按棋谱原样显示。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) is suicide. It is shown as recorded.</source>
   <translation>第 %1 手（%2 %3）是自杀。按棋谱原样显示。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) repeats an earlier position. It is shown as recorded.</source>
   <translation>第 %1 手（%2 %3）重复了之前的局面。按棋谱原样显示。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>Move %1 (%2 %3) breaks the rules. It is shown as recorded.</source>
   <translation>第 %1 手（%2 %3）违反规则。按棋谱原样显示。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <location filename="../core/library/explorer.c" />
   <source>%1 is taken.</source>
   <translation>%1 已有棋子。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is suicide: it captures nothing and would have no liberty.</source>
   <translation>下在 %1 是自杀：提不了子，自己又没有气。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 retakes a ko at once. Play elsewhere first.</source>
   <translation>不能马上在 %1 提回劫。请先在别处下一手。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is refused by superko: it repeats the position after move %2.</source>
   <translation>%1 违反禁全同规则：会重复第 %2 手后的局面。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>%1 is refused by superko: it repeats the starting position.</source>
   <translation>%1 违反禁全同规则：会重复初始局面。</translation>
  </message>
  <message>
   <location filename="../core/game/replay.c" />
   <source>The rules do not allow %1.</source>
   <translation>规则不允许下在 %1。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by resignation.</source>
   <translation>%1中盘胜。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins on time.</source>
   <translation>对方超时，%1胜。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by forfeit.</source>
   <translation>对方被判负，%1胜。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins.</source>
   <translation>%1胜。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>Draw.</source>
   <translation>和棋。</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Result: %1</source>
   <translation>结果：%1</translation>
  </message>
  <message>
   <location filename="../core/game/result.c" />
   <source>%1 wins by %2 {point|points} (%3).</source>
   <translation>%1胜 %2 目（%3）。</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>The totals are level, and these rules give the tie to %1</source>
   <translation>双方总数相同，按此规则判%1胜</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Dame that the record leaves open, filled in turn: %1</source>
   <translation>棋谱未收的单官，已轮流填上：%1</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Connections that were still needed: %1</source>
   <translation>仍需补棋之处：%1</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>Nothing can be counted without the scorer plugin.</source>
   <translation>缺少胜负计算插件，无法计算。</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>%1 placed %2 {stone|stones}, and %3 {was|were} captured</source>
   <translation>%1下了 %2 子，被提 %3 子</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>The count is level: a draw.</source>
   <translation>双方目数相同：和棋。</translation>
  </message>
  <message>
   <location filename="../core/game/scoring.c" />
   <source>%1 leads by %2 {point|points} (%3).</source>
   <translation>%1领先 %2 目（%3）。</translation>
  </message>
  <message>
   <location filename="../core/host/engine.c" />
   <source>It did not answer within %1 {second|seconds}.</source>
   <translation>它没有在 %1 秒内回答。</translation>
  </message>
  <message>
   <location filename="../core/host/errand.c" />
   <source>It hung, and was stopped after %1 {second|seconds}.</source>
   <translation>它失去响应，已在 %1 秒后被终止。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>Its answer holds no move.</source>
   <translation>它的回答中没有着法。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which is no point of the board.</source>
   <translation>它的回答是 %1，这不是棋盘上的点。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which the rules do not allow.</source>
   <translation>它的回答是 %1，规则不允许这样下。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <location filename="../core/host/reply.c" />
   <location filename="../core/host/worker_evaluate.c" />
   <source>Its analysis holds a figure out of range.</source>
   <translation>它的分析中有超出范围的数值。</translation>
  </message>
  <message>
   <location filename="../core/host/evaluation.c" />
   <source>It answered %1, which is outside the given area.</source>
   <translation>它回答了 %1，这在指定区域之外。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is larger than the limit of %1 MB.</source>
   <translation>它超过了 %1 MB 的上限。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>It is empty, so it holds no game of Go.</source>
   <translation>它是空的，没有围棋对局。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>It holds no game of Go in any format that Tengen reads.</source>
   <translation>其中没有 Tengen 能读取的任何格式的围棋对局。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <location filename="../core/library/import.c" />
   <location filename="../core/teach/classroom/receiving.c" />
   <source>Cannot open %1. %2</source>
   <translation>无法打开 %1。%2</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>Cannot write %1: it would be over the limit of %2 MB, and never open.</source>
   <translation>无法写入 %1：它会超过 %2 MB 的上限，以后无法打开。</translation>
  </message>
  <message>
   <location filename="../core/host/formats.c" />
   <source>The plugin %1 cannot write.</source>
   <translation>插件 %1 不支持写入。</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <source>It crashed (signal %1: %2).</source>
   <translation>它崩溃了（信号 %1：%2）。</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <source>It ended its own process (status %1).</source>
   <translation>它自行结束了进程（状态 %1）。</translation>
  </message>
  <message>
   <location filename="../core/host/link.c" />
   <location filename="../core/host/reply.c" />
   <source>Its process sent something that cannot be read.</source>
   <translation>它的进程发来了无法解读的内容。</translation>
  </message>
  <message>
   <location filename="../core/host/loaded_plugin.c" />
   <source>It is not a Tengen plugin: it does not export %1.</source>
   <translation>它不是 Tengen 插件：没有导出 %1。</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <location filename="../core/host/worker_tasks.c" />
   <source>%1 keeps no notebook.</source>
   <translation>%1 没有笔记。</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <location filename="../core/services/storage.c" />
   <source>The system names no folder for this user's data.</source>
   <translation>系统没有指定此用户的数据文件夹。</translation>
  </message>
  <message>
   <location filename="../core/host/notebook.c" />
   <source>%1 failed. %2</source>
   <translation>%1 出错。%2</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is one of: %3.</source>
   <translation>%1 不能是“%2”。可选值：%3。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>An address must start with http:// or https://.</source>
   <translation>地址必须以 http:// 或 https:// 开头。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>An address is saved as it is, so it may hold no user, password or query.</source>
   <translation>地址会按原样保存，因此不能包含用户名、密码或查询参数。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is a whole number from %3 to %4.</source>
   <translation>%1 不能是“%2”，须为 %3 到 %4 之间的整数。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>%1 cannot be "%2". It is a colour such as #ff8800.</source>
   <translation>%1 不能是“%2”，须为 #ff8800 这样的颜色值。</translation>
  </message>
  <message>
   <location filename="../core/host/options.c" />
   <source>The value for %1 is not valid UTF-8.</source>
   <translation>%1 的值不是有效的 UTF-8。</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <location filename="../core/services/plugin_manager.c" />
   <source>Another plugin with this id is used instead: %1</source>
   <translation>已改用另一个 id 相同的插件：%1</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <source>It is switched off.</source>
   <translation>它已停用。</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <location filename="../core/services/plugin_manager.c" />
   <source>The plugin %1 did not load. %2</source>
   <translation>插件 %1 未能加载。%2</translation>
  </message>
  <message>
   <location filename="../core/host/plugins.c" />
   <source>The plugin %1 is missing from %2.</source>
   <translation>%2 中缺少插件 %1。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its format.</source>
   <translation>棋谱未注明规则。“%1”是根据其格式推测的。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its komi of %2.</source>
   <translation>棋谱未注明规则。“%1”是根据贴目 %2 推测的。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its server, %2.</source>
   <translation>棋谱未注明规则。“%1”是根据其服务器 %2 推测的。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules. "%1" is a guess from its date.</source>
   <translation>棋谱未注明规则。“%1”是根据其日期推测的。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The record names no rules, so "%1" is a guess.</source>
   <translation>棋谱未注明规则，“%1”是推测的。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>No rules called "%1" are installed, so "%2" are used.</source>
   <translation>未安装名为“%1”的规则，因此改用“%2”。</translation>
  </message>
  <message>
   <location filename="../core/host/record_rules.c" />
   <source>The rules or the scorer of "%1" are not installed. "%2" is a guess at the nearest, and its count may differ.</source>
   <translation>“%1”的规则或计分方式未安装。“%2”是推测的最接近者，结果可能不同。</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>It resigned, although that is switched off.</source>
   <translation>已禁止认输，它却认输了。</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>Its estimate holds a figure out of range, at %1.</source>
   <translation>它的形势判断在 %1 处有超出范围的数值。</translation>
  </message>
  <message>
   <location filename="../core/host/reply.c" />
   <source>The opponent's memo was dropped: it is too long, or not UTF-8.</source>
   <translation>已丢弃对手的备忘：内容太长，或不是 UTF-8。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 is missing or empty.</source>
   <translation>它的 %1 缺失或为空。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1.size is %2; set it to sizeof(%1).</source>
   <translation>它的 %1.size 是 %2；请设为 sizeof(%1)。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 is not valid UTF-8, or is over %2 bytes long.</source>
   <translation>它的 %1 不是有效的 UTF-8，或长度超过 %2 字节。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its %1 has over %2 items. Does it end with NULL?</source>
   <translation>它的 %1 超过 %2 项。是否以 NULL 结尾？</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its min_size of %1 and max_size of %2 allow no board.</source>
   <translation>它的 min_size 为 %1，max_size 为 %2，没有棋盘符合条件。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its entry function returned nothing.</source>
   <translation>它的入口函数没有返回任何内容。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It needs a newer Tengen: it has plugin revision %1, and this one has %2.</source>
   <translation>它需要更新版本的 Tengen：它的插件修订号是 %1，而此版本是 %2。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It gives plugin revision %1, which does not exist; this Tengen has %2.</source>
   <translation>它声明的插件修订号 %1 不存在；此版本 Tengen 的修订号是 %2。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its id must be made of a-z, 0-9 and hyphens.</source>
   <translation>它的 id 只能由 a-z、0-9 和连字符组成。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its option %1 does not accept its own default.</source>
   <translation>它的选项 %1 不接受自己的默认值。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>The kyu of its level %1 is not between %2 and %3.</source>
   <translation>其等级 %1 的 kyu 不在 %2 到 %3 之间。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It offers no rules, scorer, format or opponent that this Tengen knows.</source>
   <translation>它没有提供此版本 Tengen 能识别的规则、胜负计算、格式或对手。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>Its interface_table must give NULL for an id it does not know.</source>
   <translation>对于不认识的 id，它的 interface_table 必须返回 NULL。</translation>
  </message>
  <message>
   <location filename="../core/host/validation.c" />
   <source>It offers an interface that only an opponent can.</source>
   <translation>它提供了只有对手才能提供的接口。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_evaluate.c" />
   <source>It published an evaluation with a wrong %1.</source>
   <translation>它发布的评估中 %1 有误。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_evaluate.c" />
   <source>It published no evaluation.</source>
   <translation>它没有发布评估。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_human_policy.c" />
   <source>Its human policy must add up to 1, and be 0 on each point that is not legal.</source>
   <translation>其人类着法概率之和必须为 1，且在不能落子的点上必须为 0。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_tasks.c" />
   <source>It is not an opponent.</source>
   <translation>它不是对手插件。</translation>
  </message>
  <message>
   <location filename="../core/host/worker_tasks.c" />
   <source>It cannot do what was asked: %1.</source>
   <translation>它无法执行所请求的操作：%1。</translation>
  </message>
  <message>
   <location filename="../core/kit/notes.c" />
   <source>No cause was given.</source>
   <translation>未给出原因。</translation>
  </message>
  <message>
   <location filename="../core/kit/notes.c" />
   <source>%1 more {warning is|warnings are} not shown.</source>
   <translation>另有 %1 条警告未显示。</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Black</source>
   <translation>黑方</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>White</source>
   <translation>白方</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>black</source>
   <translation>黑棋</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>white</source>
   <translation>白棋</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Line %1, column %2: %3</source>
   <translation>第 %1 行第 %2 列：%3</translation>
  </message>
  <message>
   <location filename="../core/kit/wording.c" />
   <source>Line %1: %3</source>
   <translation>第 %1 行：%3</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>Took back the pass.</source>
   <translation>已撤回停一手。</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>From %1 to %2.</source>
   <translation>从 %1 到 %2。</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>Searching.</source>
   <translation>正在搜索。</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>outside the region</source>
   <translation>区域之外</translation>
  </message>
  <message>
   <location filename="../core/library/explorer.c" />
   <source>%1's next move in %2 {game|games}</source>
   <translation>%2 局中%1的下一手</translation>
  </message>
  <message>
   <location filename="../core/library/export.c" />
   <source>The library has no game %1.</source>
   <translation>棋谱库中没有对局 %1。</translation>
  </message>
  <message>
   <location filename="../core/library/export.c" />
   <source>These games are too many for one file.</source>
   <translation>对局太多，一个文件放不下。</translation>
  </message>
  <message>
   <location filename="../core/library/folder_reader.c" />
   <source>There is no folder %1.</source>
   <translation>文件夹 %1 不存在。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>%1 against %2, %5, %3, %4 {move|moves}.</source>
   <translation>%1 对 %2，%5，%3，共 %4 手。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>%1 against %2, %3, %4 {move|moves}.</source>
   <translation>%1 对 %2，%3，共 %4 手。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>No result.</source>
   <translation>无结果。</translation>
  </message>
  <message>
   <location filename="../core/library/game_list.c" />
   <source>Code %1.</source>
   <translation>编号 %1。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>An import is already under way.</source>
   <translation>已有导入正在进行。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The rest are not listed.</source>
   <translation>其余的不再列出。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Looking for files.</source>
   <translation>正在查找文件。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Read %1 of %2 {file|files}.</source>
   <translation>已读取 %1 个文件，共 %2 个。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The import was stopped.</source>
   <translation>导入已停止。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>The import has finished.</source>
   <translation>导入已完成。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Added %1 {game|games}.</source>
   <translation>已添加 %1 局。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>%1 {was|were} in the library already.</source>
   <translation>%1 局已在棋谱库中。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>%1 could not be read.</source>
   <translation>%1 个文件无法读取。</translation>
  </message>
  <message>
   <location filename="../core/library/import.c" />
   <source>Passed over %1 other {file|files}.</source>
   <translation>已跳过 %1 个其他文件。</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>Read %1 of %2 {game|games}.</source>
   <translation>已读取 %2 局中的 %1 局。</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>There are too few moves to tell a rank from. Finish a game against the computer, or import games in which a player has your profile's name.</source>
   <translation>着手太少，无法估计棋力。请与电脑下完一局，或导入对局者与档案同名的棋谱。</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>By the moves of %1 {game|games}:</source>
   <translation>根据 %1 局的着手：</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <location filename="../core/library/profiles.c" />
   <location filename="../core/teach/classroom/class.c" />
   <source>Player 1</source>
   <translation>棋手 1</translation>
  </message>
  <message>
   <location filename="../core/library/own_rank.c" />
   <source>The rank could not be told from game %1. %2</source>
   <translation>无法从对局 %1 估计棋力。%2</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>An unknown opponent</source>
   <translation>未知对手</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>unknown size</source>
   <translation>大小未知</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <location filename="../core/library/profiles.c" />
   <source>%1 {win|wins}, %2 {loss|losses}, %3 {draw|draws}</source>
   <translation>%1 胜 %2 负 %3 和</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>No results yet. Finish a game against the computer, or import games in which a player has your profile's name.</source>
   <translation>还没有战绩。请与电脑下完一局，或导入对局者与你的档案同名的棋谱。</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>Games against the computer</source>
   <translation>与电脑的对局</translation>
  </message>
  <message>
   <location filename="../core/library/own_results.c" />
   <source>Other games of %1</source>
   <translation>%1 的其他对局</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>no rank yet</source>
   <translation>暂无段级位</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>A name is one line of text.</source>
   <translation>名称只能是一行文字。</translation>
  </message>
  <message>
   <location filename="../core/library/profiles.c" />
   <source>There is a profile called %1.</source>
   <translation>已有名为 %1 的档案。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: your own answer, on %2.</source>
   <translation>%1：自己填写，%2。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a win against %4, on %2.</source>
   <translation>%1：第 %3 局，胜 %4，%2。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a loss against %4, on %2.</source>
   <translation>%1：第 %3 局，负于 %4，%2。</translation>
  </message>
  <message>
   <location filename="../core/library/rating_history.c" />
   <source>%1: game %3, a draw against %4, on %2.</source>
   <translation>%1：第 %3 局，与 %4和棋，%2。</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>The reviews stopped at game %1. %2</source>
   <translation>复盘在对局 %1 处停止。%2</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>Reviewed %1 of %2 {game|games}; %3 cannot be reviewed.</source>
   <translation>已复盘 %2 盘中的 %1 盘；%3 盘无法复盘。</translation>
  </message>
  <message>
   <location filename="../core/library/review_queue.c" />
   <source>Reviewed %1 of %2 {game|games}.</source>
   <translation>已复盘 %2 盘中的 %1 盘。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found in %1 {game|games}.</source>
   <translation>在 %1 局中找到。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>No game has this position.</source>
   <translation>没有对局出现此局面。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%B won %1%% of the %2 with a winner.</source>
   <translation>分出胜负的 %2 局中，%B胜率为 %1%%。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 {game is|games are} not indexed yet.</source>
   <translation>还有 %1 局尚未建立索引。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found after move %1.</source>
   <translation>出现在第 %1 手之后。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>Found at the start.</source>
   <translation>出现在开始时。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>It is turned or mirrored.</source>
   <translation>经过旋转或镜像。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>The colours are swapped.</source>
   <translation>颜色互换。</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 passes: %3 {game|games}</source>
   <translation>%1停一手：%3 局</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 %2: %3 {game|games}</source>
   <translation>%1 %2：%3 局</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1%% won</source>
   <translation>胜率 %1%%</translation>
  </message>
  <message>
   <location filename="../core/library/search_words.c" />
   <source>%1 after play elsewhere</source>
   <translation>%1 局在脱先之后</translation>
  </message>
  <message>
   <location filename="../core/library/tags.c" />
   <source>These tags are too long for one game.</source>
   <translation>这些标签对一局棋来说太长了。</translation>
  </message>
  <message>
   <location filename="../core/os/library.c" />
   <source>The plugin loader libltdl did not start.</source>
   <translation>插件加载器 libltdl 未能启动。</translation>
  </message>
  <message>
   <location filename="../core/os/library.c" />
   <source>It cannot be loaded: %1.</source>
   <translation>无法加载：%1。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/draft.c" />
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/draft.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot write %1: %2.</source>
   <translation>无法写入 %1：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot read %1: %2.</source>
   <translation>无法读取 %1：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>%1 is larger than the limit of %2 MB.</source>
   <translation>%1 超过了 %2 MB 的上限。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/files.c" />
   <location filename="../core/os/windows/files.c" />
   <source>Cannot make the folder %1: %2.</source>
   <translation>无法创建文件夹 %1：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>Cannot start %1: %2.</source>
   <translation>无法启动 %1：%2。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>bad memory access</source>
   <translation>非法内存访问</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>aborted</source>
   <translation>异常中止</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>arithmetic error</source>
   <translation>算术错误</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>illegal instruction, perhaps built for another processor</source>
   <translation>非法指令，可能是为其他处理器编译的</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <source>killed, perhaps for using too much memory</source>
   <translation>被强制终止，可能是占用内存过多</translation>
  </message>
  <message>
   <location filename="../core/os/posix/process.c" />
   <location filename="../core/os/windows/process.c" />
   <source>ended by a signal</source>
   <translation>被信号终止</translation>
  </message>
  <message>
   <location filename="../core/os/posix/speaker.c" />
   <source>The sound output failed: %1.</source>
   <translation>声音输出失败：%1。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/voice.c" />
   <source>The program %1 is not installed.</source>
   <translation>未安装程序 %1。</translation>
  </message>
  <message>
   <location filename="../core/os/posix/voice.c" />
   <source>The program %1 failed. %2</source>
   <translation>程序 %1 运行失败。%2</translation>
  </message>
  <message>
   <location filename="../core/os/windows/process.c" />
   <source>a library that it needs is missing</source>
   <translation>缺少所需的库</translation>
  </message>
  <message>
   <location filename="../core/os/windows/speaker.c" />
   <source>Windows has no sound device that works.</source>
   <translation>Windows 没有可用的声音设备。</translation>
  </message>
  <message>
   <location filename="../core/review/annotate.c" />
   <source>Better than the game's move.</source>
   <translation>比实战的着法更好。</translation>
  </message>
  <message>
   <location filename="../core/review/annotate.c" />
   <source>The way to punish the last move.</source>
   <translation>惩罚上一手的下法。</translation>
  </message>
  <message>
   <location filename="../core/review/line.c" />
   <source>There are no moves to review.</source>
   <translation>没有可分析的着法。</translation>
  </message>
  <message>
   <location filename="../core/review/line.c" />
   <source>A game of more than %1 moves cannot be reviewed.</source>
   <translation>无法分析超过 %1 手的对局。</translation>
  </message>
  <message>
   <location filename="../core/review/rank_estimate.c" />
   <source>%1 played like an %2, give or take %3.</source>
   <translation>%1下出了约 %2的水平，上下相差 %3 级。</translation>
  </message>
  <message>
   <location filename="../core/review/rank_estimate.c" />
   <source>%1 played like a %2, give or take %3.</source>
   <translation>%1下出了约 %2的水平，上下相差 %3 级。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This ran from atari, but the %1 {stone|stones} at %2 cannot get away.</source>
   <translation>这手棋想逃出打吃，但 %2 处的 %1 子逃不掉。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This put %1 {stone|stones} in atari: %3 captures at %4.</source>
   <translation>这手棋让自己的 %1 子只剩一口气：%3可在 %4 提子。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This left %1 {stone|stones} in atari: %3 captures at %4.</source>
   <translation>这手棋没有救被打吃的 %1 子：%3可在 %4 提子。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed the capture of %1 {stone|stones} at %2.</source>
   <translation>这手棋错过了提掉 %2 处 %1 子的机会。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 play a double atari at %4.</source>
   <translation>这手棋让%3可以在 %4 双打吃。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 catch %1 {stone|stones} with an atari at %4.</source>
   <translation>这手棋让%3可以在 %4 打吃，吃住 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed an atari from which %1 {stone|stones} at %2 could not get away.</source>
   <translation>这手棋错过了一步打吃，本可吃住 %2 处的 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed a double atari.</source>
   <translation>这手棋错过了双打吃。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This missed the move that gives the group at %2 two eyes.</source>
   <translation>这手棋错过了让 %2 处的棋做出两只眼的机会。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 make two eyes at %4.</source>
   <translation>这手棋让%3可以在 %4 做出两只眼。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This let %3 cut at %4.</source>
   <translation>这手棋让%3可以在 %4 切断。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This filled an eye of its own group.</source>
   <translation>这手棋填了自己的眼。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This was played where nothing can change any more.</source>
   <translation>这手棋下在了已经定型的地方。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The game was not over yet.</source>
   <translation>棋还没有下完。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This loses %1 %2 stones %3: %4 kills at %5.</source>
   <translation>这手棋丢掉%3的%2 %1 子：%4在 %5 杀棋。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 to die.</source>
   <translation>这手棋让%3的%2 %1 子死掉。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 without an eye: %4 kills at %5.</source>
   <translation>这手棋使%3的%2 %1 子没有眼：%4在 %5 杀棋。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 dead, without an eye.</source>
   <translation>这手棋使%3的%2 %1 子无眼而死。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 with one eye: %4 kills at %5.</source>
   <translation>这手棋使%3的%2 %1 子只有一只眼：%4在 %5 杀棋。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 dead, with one eye.</source>
   <translation>这手棋使%3的%2 %1 子只有一只眼而死。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 weak: %4 attacks at %5.</source>
   <translation>这手棋使%3的%2 %1 子变弱：%4在 %5 进攻。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This leaves %1 %2 stones %3 weak.</source>
   <translation>这手棋使%3的%2 %1 子变弱。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This lets %4 cut off %1 %2 stones %3, at %5.</source>
   <translation>这手棋让%4在 %5 切断%3的%2 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses the chance to kill %1 %2 stones %3: %4 saves them at %5.</source>
   <translation>这手棋错过了杀死%3的%2 %1 子的机会：%4在 %5 救活它们。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses the chance to kill %1 %2 stones %3.</source>
   <translation>这手棋错过了杀死%3的%2 %1 子的机会。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses an attack on %1 %2 stones %3: %4 defends at %5.</source>
   <translation>这手棋错过了攻击%3的%2 %1 子的机会：%4在 %5 补强。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This misses an attack on %1 %2 stones %3.</source>
   <translation>这手棋错过了攻击%3的%2 %1 子的机会。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This answer was not needed, and gives up sente: the stones are safe without it, and a move %2 is worth about %1 {point|points}.</source>
   <translation>这手应得没有必要，还落了后手：不应棋子也安全，而%2的一手约值 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This is a small move, worth about %3 {point|points}, while one %2 is worth about %1.</source>
   <translation>这是一手小棋，约值 %3 目，而%2的一手约值 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gains next to nothing, while a move %2 is worth about %1 {point|points}.</source>
   <translation>这手棋几乎没有收获，而%2的一手约值 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gives up about %1 {point|points} around %6, %2: %4 plays %5.</source>
   <translation>这手棋在%2的 %6 附近损失约 %1 目，%4会下在 %5。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>This gives up about %1 {point|points} around %6, %2.</source>
   <translation>这手棋在%2的 %6 附近损失约 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The fight was urgent, and this plays elsewhere.</source>
   <translation>战斗正急，这手棋却脱先了。</translation>
  </message>
  <message>
   <location filename="../core/review/reason_words.c" />
   <source>The sequence is %1.</source>
   <translation>次序是%1。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a fine move</source>
   <translation>妙手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>good</source>
   <translation>好棋</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>an inaccuracy</source>
   <translation>缓手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a mistake</source>
   <translation>失误</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>a blunder</source>
   <translation>大恶手</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Move %1, %2 passes.</source>
   <translation>第 %1 手，%2停一手。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Move %1, %2 %3.</source>
   <translation>第 %1 手，%2 %3。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The move cost about %1 {point|points}, and %2's chance fell from %3%% to %4%%.</source>
   <translation>这手棋损失约 %1 目，%2的胜率从 %3%% 降到 %4%%。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%2's chance fell from %3%% to %4%%.</source>
   <translation>%2的胜率从 %3%% 降到 %4%%。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The move cost about %1 {point|points}.</source>
   <translation>这手棋损失约 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>In all, the move cost about %1 {point|points}.</source>
   <translation>这手棋总共损失约 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>In all, the move cost about %1 {point|points}, and %2's chance fell from %3%% to %4%%.</source>
   <translation>这手棋总共损失约 %1 目，%2的胜率从 %3%% 降到 %4%%。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <location filename="../core/teach/teacher.c" />
   <source>A pass was better.</source>
   <translation>停一手更好。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 saves them.</source>
   <translation>下 %1 可以救活。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 kills them.</source>
   <translation>下 %1 可以杀死。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Both sides missed this point for %1 {move|moves}.</source>
   <translation>双方在 %1 手中都漏掉了这一点。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>A fine move that was hard to find.</source>
   <translation>这是一手不易发现的妙手。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>A fine move that was hard to find: the natural %1 is clearly worse.</source>
   <translation>这是一手不易发现的妙手：看似自然的 %1 明显较差。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The game is close after the last move.</source>
   <translation>到最后一手，双方形势仍很接近。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 was the favourite from move %2 on.</source>
   <translation>从第 %2 手起，%1一直占优。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1 was the favourite all along.</source>
   <translation>%1始终占优。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>The estimate was measured on 19x19, and is less sure on other boards.</source>
   <translation>该估计是在 19x19 上测定的，在其他棋盘上不太可靠。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found %1 big {mistake|mistakes} by %2.</source>
   <translation>发现%2有 %1 个重大失误。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found %1 big {mistake|mistakes}.</source>
   <translation>发现 %1 个重大失误。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Found no clear mistake by %2.</source>
   <translation>未发现%2有明显失误。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Opening: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>布局：%2 手损失 %1 目，每手 %3 目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Middle game: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>中盘：%2 手损失 %1 目，每手 %3 目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>Endgame: lost %1 {point|points} in %2 {move|moves}, %3 a move.</source>
   <translation>官子：%2 手损失 %1 目，每手 %3 目。</translation>
  </message>
  <message>
   <location filename="../core/review/words.c" />
   <source>%1: %2 fine, %3 good, %4 {inaccuracy|inaccuracies}, %5 {mistake|mistakes}, %6 {blunder|blunders}.</source>
   <translation>%1：妙手 %2，好棋 %3，缓手 %4，失误 %5，大恶手 %6。</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>Testing %1.</source>
   <translation>正在测试 %1。</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>%1 works: it started and gave a move.</source>
   <translation>%1 工作正常：已启动并给出一手棋。</translation>
  </message>
  <message>
   <location filename="../core/services/opponent_test.c" />
   <source>The test failed. %1</source>
   <translation>测试失败。%1</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Tengen did not finish starting last time, so the plugin %1 has been switched off.</source>
   <translation>Tengen 上次未能完成启动，因此已停用插件 %1。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Its path must be one line of UTF-8.</source>
   <translation>它的路径必须是一行 UTF-8 文本。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>It is in the list already.</source>
   <translation>它已在列表中。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>There is no such file.</source>
   <translation>文件不存在。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 was not added. %2</source>
   <translation>未添加 %1。%2</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Added %1. Choose it in a new game, or with Change opponent.</source>
   <translation>已添加 %1。可在新对局中选择它，或使用“更换对手”。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Added %1.</source>
   <translation>已添加 %1。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Tengen needs this plugin.</source>
   <translation>Tengen 需要此插件。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>There is no plugin at %1.</source>
   <translation>%1 处没有插件。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>Removed %1. Its file is still there.</source>
   <translation>已移除 %1。其文件仍在原处。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 is switched on.</source>
   <translation>%1 已启用。</translation>
  </message>
  <message>
   <location filename="../core/services/plugin_manager.c" />
   <source>%1 is switched off.</source>
   <translation>%1 已停用。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Follow the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Wood</source>
   <translation>木纹</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>High contrast</source>
   <translation>高对比度</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Orange and purple</source>
   <translation>橙与紫</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>My own colours</source>
   <translation>自定义颜色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Letters (D4)</source>
   <translation>字母（D4）</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Numbers (4-4)</source>
   <translation>数字（4-4）</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full</source>
   <translation>详细</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Brief</source>
   <translation>简短</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>For touch on large boards</source>
   <translation>在大棋盘上触屏时</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Always</source>
   <translation>始终</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Never</source>
   <translation>从不</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Off</source>
   <translation>关</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Atari and captures</source>
   <translation>打吃与提子</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full, with warnings</source>
   <translation>全部，含警告</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>When stepping</source>
   <translation>逐手查看时</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Short</source>
   <translation>短</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Long</source>
   <translation>长</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Stars and a chime</source>
   <translation>星星和铃声</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Stars only</source>
   <translation>只有星星</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Theme</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Coordinates</source>
   <translation>坐标</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Numbers give the column from the left, then the row from the top.</source>
   <translation>数字坐标先是从左数的列，再是从上数的行。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Speech</source>
   <translation>语音播报</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name shapes</source>
   <translation>说出棋形</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>As in: knight's move from D4.</source>
   <translation>例如：从 D4 小飞。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Two-step moves</source>
   <translation>两步落子</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>The first press shows the stone, and a second plays it.</source>
   <translation>按第一下预览棋子，按第二下落子。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Hints</source>
   <translation>提示</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Full hints add ladders, life, eyes, cuts and neutral points.</source>
   <translation>全部提示还包括征子、活棋、眼、断点和单官。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Spell the columns</source>
   <translation>用单词读出列名</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Bravo 4 and delta 4, since B4 and D4 sound alike.</source>
   <translation>B4 和 D4 听起来相近，因此读作 bravo 4 和 delta 4。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Pause after a letter</source>
   <translation>按字母后的等待</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>A letter's question waits, in case a digit makes it a move.</source>
   <translation>字母的提问会稍等片刻，以防后面输入数字成为一手棋。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Speak without a screen reader</source>
   <translation>不用屏幕阅读器朗读</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Whole rows in braille</source>
   <translation>盲文显示整行</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Autoplay</source>
   <translation>自动播放</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Seconds for each move.</source>
   <translation>每手间隔的秒数。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Sounds</source>
   <translation>音效</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Rewards for solving</source>
   <translation>做对后的奖励</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Move numbers</source>
   <translation>显示手数</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Column and row pickers</source>
   <translation>行列选择器</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Shade ownership during analysis</source>
   <translation>分析时显示归属阴影</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Suggest dead stones</source>
   <translation>自动标记死子</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Scoring opens with the dead groups marked.</source>
   <translation>点目开始时已标出死棋。</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>The computer may resign</source>
   <translation>允许电脑认输</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>A rematch swaps colours</source>
   <translation>再来一局时交换先后手</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Review after a game</source>
   <translation>局后复盘</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Board colour</source>
   <translation>棋盘颜色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>First player's colour</source>
   <translation>先手方的颜色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Second player's colour</source>
   <translation>后手方的颜色</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name of the first colour</source>
   <translation>先手方颜色的名称</translation>
  </message>
  <message>
   <location filename="../core/services/setting_table.c" />
   <source>Name of the second colour</source>
   <translation>后手方颜色的名称</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>Orange</source>
   <translation>橙方</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>Purple</source>
   <translation>紫方</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>orange</source>
   <translation>橙棋</translation>
  </message>
  <message>
   <location filename="../core/services/stone_names.c" />
   <source>purple</source>
   <translation>紫棋</translation>
  </message>
  <message>
   <location filename="../core/services/storage.c" />
   <source>Games are not being saved. %1 You can play on, and save to a file.</source>
   <translation>对局目前无法自动保存。%1 你可以继续下，并保存到文件。</translation>
  </message>
  <message>
   <location filename="../core/services/storage.c" />
   <source>Games are being saved again.</source>
   <translation>自动保存已恢复正常。</translation>
  </message>
  <message>
   <location filename="../core/store/catalogue.c" />
   <source>Game %1 is open in another Tengen window, so nothing was deleted.</source>
   <translation>对局 %1 已在另一个 Tengen 窗口中打开，因此未删除任何对局。</translation>
  </message>
  <message>
   <location filename="../core/store/catalogue.c" />
   <source>That game is not in the library.</source>
   <translation>该对局不在棋谱库中。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is damaged, and has been left as it is. To begin a new one, move it away and start Tengen again.</source>
   <translation>棋谱库 %1 已损坏，未作改动。要新建棋谱库，请把它移走后重新启动 Tengen。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is from a newer version of Tengen, and has been left as it is. Update Tengen to use it.</source>
   <translation>棋谱库 %1 来自更新版本的 Tengen，未作改动。请更新 Tengen 后再使用。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>%1 is another program's database, and has been left as it is.</source>
   <translation>%1 是其他程序的数据库，未作改动。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The disk that holds the library %1 is full.</source>
   <translation>棋谱库 %1 所在的磁盘已满。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 was moved or deleted while Tengen was running.</source>
   <translation>棋谱库 %1 在 Tengen 运行期间被移动或删除了。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>The library %1 is read-only.</source>
   <translation>棋谱库 %1 是只读的。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>Another program is keeping the library %1 locked.</source>
   <translation>棋谱库 %1 正被其他程序锁定。</translation>
  </message>
  <message>
   <location filename="../core/store/database.c" />
   <source>Cannot use the library %1: %2.</source>
   <translation>无法使用棋谱库 %1：%2。</translation>
  </message>
  <message>
   <location filename="../core/store/profiles.c" />
   <source>The profiles were changed in another window.</source>
   <translation>档案已在另一个窗口中被更改。</translation>
  </message>
  <message>
   <location filename="../core/store/profiles.c" />
   <source>Switch to another profile before removing this one.</source>
   <translation>请先切换到其他档案，再移除此档案。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The advice is hidden.</source>
   <translation>建议已隐藏。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Try passing.</source>
   <translation>试试停一手。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Try %1.</source>
   <translation>试试 %1。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>No simple tactic explains it: it did best when the computer looked ahead.</source>
   <translation>这手棋无法用简单的战术解释：它在电脑的推算中效果最好。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>That is only a rule of thumb, as no opponent could look ahead.</source>
   <translation>没有对手能进行推算，这只是凭经验的建议。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The computer found nothing more to gain.</source>
   <translation>电脑认为已经没有可得之处。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>%1 {point is|points are} not settled, around %2.</source>
   <translation>还有 %1 个点归属未定，在 %2 附近。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The two sides meet at %2.</source>
   <translation>双方在 %2 交界。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Only neutral points are left.</source>
   <translation>只剩单官了。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The borders look closed.</source>
   <translation>边界看起来都封好了。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Not yet.</source>
   <translation>还没下完。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Nearly: the borders look closed, but %1 neutral {point is|points are} left, such as %2. A stone there is worth a point. Then pass.</source>
   <translation>快了：边界看起来都封好了，但还剩 %1 个单官，例如 %2。每占一个可得一目，占完再停一手。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>It looks over: the borders are closed. Pass, and after two passes in a row the game is counted.</source>
   <translation>看来下完了：边界都已封好。请停一手，双方接连停一手后就计算胜负。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>A border is still open.</source>
   <translation>还有边界没封好。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Pass again if you mean it.</source>
   <translation>如果确定，请再选一次停一手。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>The computer could not look ahead, so this advice is rough. %1</source>
   <translation>电脑无法进行推算，这个建议比较粗略。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Not yet. This game ends with the first capture.</source>
   <translation>还没下完。这盘棋到第一次提子时结束。</translation>
  </message>
  <message>
   <location filename="../core/teach/advice.c" />
   <source>Play it again if you mean it.</source>
   <translation>如果确定，请再下一次。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>It has more than %1 {position|positions}.</source>
   <translation>局面超过了 %1 个。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>An assignment holds %1 problems and lessons at most.</source>
   <translation>一份作业最多包含 %1 项习题和课程。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>It repeats an earlier one.</source>
   <translation>它与前面的一项重复。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>Its item %1 cannot be used. %2</source>
   <translation>第 %1 项无法使用。%2</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/assignment.c" />
   <source>Item %1 of the assignment: %2</source>
   <translation>作业的第 %1 项：%2</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>Problem %1</source>
   <translation>第 %1 题</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class.c" />
   <source>%1's hand-in no longer fits the assignment, and is left out.</source>
   <translation>%1 的提交与作业不再相符，已略去。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is empty. Ask for the file again.</source>
   <translation>文件是空的。请重新索取。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged, or was saved again in another encoding than UTF-8.</source>
   <translation>文件已损坏，或被另存为 UTF-8 以外的编码。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is not an assignment.</source>
   <translation>这不是作业文件。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is not a pupil's hand-in.</source>
   <translation>这不是学生的提交文件。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>A newer Tengen made it. Update Tengen to open it.</source>
   <translation>它由更新版本的 Tengen 生成。请更新 Tengen 后再打开。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged or cut short. Ask for the file again.</source>
   <translation>文件已损坏或不完整。请重新索取。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>The file would be larger than the limit of %1 MB.</source>
   <translation>文件将超过 %1 MB 的上限。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_file.c" />
   <source>It is damaged: "%1" is missing, wrong or beyond its limit.</source>
   <translation>文件已损坏：“%1”缺失、有误或超出上限。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 solved at once</source>
   <translation>一次做对 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 solved after tries</source>
   <translation>重试后做对 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 not solved</source>
   <translation>未做对 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 not tried</source>
   <translation>未做 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 of %2 {lesson|lessons} done</source>
   <translation>%2 节课程完成 %1 节</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>no results yet</source>
   <translation>还没有成绩</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not tried</source>
   <translation>未做</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not solved</source>
   <translation>未做对</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>not solved, saw the answer</source>
   <translation>未做对，看了答案</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>solved after tries</source>
   <translation>重试后做对</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>solved at once</source>
   <translation>一次做对</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>done</source>
   <translation>已完成</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 of %2 steps done</source>
   <translation>已完成 %1 步，共 %2 步</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {minute|minutes}</source>
   <translation>%1 分钟</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {second|seconds}</source>
   <translation>%1 秒</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 wrong {try|tries}</source>
   <translation>错 %1 次</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Then %1, by %2 of %3.</source>
   <translation>其次是 %1，%3 人中 %2 人。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Most missed: %1, by %2 of %3.</source>
   <translation>错得最多：%1，%3 人中 %2 人。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Nobody has handed in yet. Add the pupils' files, or drop them here.</source>
   <translation>还没有人提交。请添加学生的文件，或把它们拖到这里。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>So far: %2.</source>
   <translation>目前：%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>%1 {pupil|pupils}: %2.</source>
   <translation>%1 名学生：%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>You have handed it in, and may do so again.</source>
   <translation>你已提交过，也可以再次提交。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Pupil</source>
   <translation>学生</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Solved at once</source>
   <translation>一次做对</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>After tries</source>
   <translation>重试后做对</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Not solved</source>
   <translation>未做对</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Not tried</source>
   <translation>未做</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Seconds</source>
   <translation>秒数</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Seconds: %1</source>
   <translation>秒数：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Wrong tries: %1</source>
   <translation>错误次数：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/class_words.c" />
   <source>Wrong moves: %1</source>
   <translation>错着：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>Problem %1 marks no answer, so pupils are graded by a guess.</source>
   <translation>第 %1 题没有标出答案，将按推测的答案判分。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>Problem %1 has no answer, and is left out.</source>
   <translation>第 %1 题没有答案，已略去。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>A title is one line of 1 to %1 characters.</source>
   <translation>标题须为一行，1 到 %1 个字符。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/draft.c" />
   <source>A note has %1 characters at most.</source>
   <translation>说明最多 %1 个字符。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/hand_in.c" />
   <source>%1's results for problems that the assignment lacks are left out: %2.</source>
   <translation>%1 的成绩中，作业里没有的习题已略去：%2 项。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 is among your assignments.</source>
   <translation>%1 已加入你的作业。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>It is %1's work on %2, an assignment that is not here. Open that assignment's file first.</source>
   <translation>这是 %1 做的 %2，但这里没有那份作业。请先打开那份作业的文件。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>A class has %1 pupils at most.</source>
   <translation>一个班最多 %1 名学生。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 and %2 handed in from one profile, and count as one.</source>
   <translation>%1 和 %2 从同一档案提交，按一人计算。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>There are now two rows for %1. If they are one pupil, remove either.</source>
   <translation>现在有两行 %1。如果是同一名学生，请移除其中一行。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>Handed in: %1.</source>
   <translation>已提交：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/receiving.c" />
   <source>%1 {pupil|pupils} had handed in before. The latest work counts, once.</source>
   <translation>%1 名学生之前已提交过。只计最新的一份。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>Wrong moves:</source>
   <translation>错着：</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>No wrong moves.</source>
   <translation>没有错着。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>And %1 more.</source>
   <translation>另有 %1 个。</translation>
  </message>
  <message>
   <location filename="../core/teach/classroom/wrong_moves.c" />
   <source>Tried by %1.</source>
   <translation>下这手的学生：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/course.c" />
   <location filename="../core/teach/listing.c" />
   <source>%1 to %2 kyu</source>
   <translation>%1 级到 %2 级</translation>
  </message>
  <message>
   <location filename="../core/teach/course.c" />
   <source>%1 of %2 done</source>
   <translation>已完成 %1 个，共 %2 个</translation>
  </message>
  <message>
   <location filename="../core/teach/curriculum.c" />
   <source>The program's own folder cannot be found.</source>
   <translation>找不到程序所在的文件夹。</translation>
  </message>
  <message>
   <location filename="../core/teach/curriculum.c" />
   <source>%1 is not a folder.</source>
   <translation>%1 不是文件夹。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>The solver is checking. Escape stops it.</source>
   <translation>解题器正在检查。按 Esc 键停止。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>the solver's lines</source>
   <translation>解题器的变化</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>There is nothing to add.</source>
   <translation>没有可添加的内容。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>Added %1 right {line|lines} and %2 {refutation|refutations}.</source>
   <translation>已添加 %1 个正解变化和 %2 个失败图。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>If the problem is about other stones, mark them with triangles.</source>
   <translation>如果本题考的是别的棋子，请用三角标出它们。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>Nothing is filled in while a line that is marked right fails.</source>
   <translation>只要有标为正解的变化不成立，就不会补全任何内容。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/checking.c" />
   <source>The check is stopped.</source>
   <translation>检查已停止。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>That is for a set of problems that is being edited.</source>
   <translation>此功能用于正在编辑的题集。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>marked right</source>
   <translation>已标为正解</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>marked wrong</source>
   <translation>已标为错误</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>stands for any other try</source>
   <translation>代表其他任何下法</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Problem set</source>
   <translation>题集</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a line that is not marked. %2 is next.</source>
   <translation>未标记变化的第 %1 手。轮到%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a right line. %2 is next.</source>
   <translation>正解变化的第 %1 手。轮到%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Move %1 of a wrong line. %2 is next.</source>
   <translation>错误变化的第 %1 手。轮到%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>Problem %1 of %2. %3 to play.</source>
   <translation>第 %1 题，共 %2 题。%3先。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor.c" />
   <source>A problem has no main line and no result. Its lines are marked right or wrong.</source>
   <translation>习题没有主线，也没有胜负。各个变化只标为正解或错误。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <location filename="../core/teach/editor/line_marks.c" />
   <source>any other move</source>
   <translation>其他任何一手</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The stone on %1 has no liberty.</source>
   <translation>%1 的棋子没有气。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The last move of %1 is not legal.</source>
   <translation>变化 %1 的最后一手不合规则。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Set up the stones, and choose who plays.</source>
   <translation>请摆好棋子，并选择谁先下。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Play the answer and mark it right, or let the solver fill it in.</source>
   <translation>请摆出答案并标为正解，或让解题器补全。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No line is marked right, so a pupil's answer would be a guess.</source>
   <translation>没有变化被标为正解，学生将按推测的答案判分。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The answer is %1. Lines that are not marked count as wrong.</source>
   <translation>正解是 %1。未标记的变化算作错误。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 dies.</source>
   <translation>%1死。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 lives.</source>
   <translation>%1活。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is captured.</source>
   <translation>%1被吃。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 escapes.</source>
   <translation>%1逃出。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is cut.</source>
   <translation>%1被切断。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 connects.</source>
   <translation>%1连上了。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 loses the race.</source>
   <translation>%1对杀失败。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 wins the race.</source>
   <translation>%1对杀获胜。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>It is a ko.</source>
   <translation>成为打劫。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>It is a seki.</source>
   <translation>成为双活。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%2 also dies after %1.</source>
   <translation>下 %1，%2也死。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%2 also lives after %1.</source>
   <translation>下 %1，%2也活。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 works too.</source>
   <translation>%1 也成立。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is marked right, but %2 answers at %3.</source>
   <translation>%1 被标为正解，但%2可在 %3 应。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 is marked right, but fails.</source>
   <translation>%1 被标为正解，但并不成立。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>%1 works.</source>
   <translation>%1 成立。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The solver cannot settle this fight. It may be too large or too open.</source>
   <translation>解题器算不清这处战斗。可能范围太大或太开放。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The solver found no fight that hangs on this move. Mark the stones at stake with triangles, and check again.</source>
   <translation>解题器没有找到取决于这一手的战斗。请用三角标出相关棋子，再检查一次。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No move achieves that.</source>
   <translation>没有一手能做到。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>No move is needed: a pass does as well.</source>
   <translation>不必落子：脱先结果也一样。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>Some moves were too hard for the solver to judge.</source>
   <translation>有些下法太难，解题器未能判定。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The right lines work, and no other move does.</source>
   <translation>正解变化成立，其他下法都不成立。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>That is your answer too.</source>
   <translation>这与你的答案相同。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>That is not your answer.</source>
   <translation>这与你的答案不同。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/editor_words.c" />
   <source>The fight is too large or too open to check every line, or to fill any in.</source>
   <translation>这处战斗范围太大或太开放，无法逐一检查或补全变化。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>No longer marked: %1.</source>
   <translation>已取消标记：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Marked right: %1.</source>
   <translation>已标为正解：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Marked wrong: %1.</source>
   <translation>已标为错误：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>The words of a comment or a name still mark %1. Edit them to change that.</source>
   <translation>注释或名称中的文字仍标明了 %1 的对错。要更改，请编辑这些文字。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>Play a line first, or go to a move of one.</source>
   <translation>请先摆一个变化，或转到变化中的某一手。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/line_marks.c" />
   <source>the mark of the line</source>
   <translation>变化的标记</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the set's title</source>
   <translation>题集标题</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the grade</source>
   <translation>难度</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the theme</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>%1 to play, answer %2</source>
   <translation>%1先，正解 %2</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>%1 to play, no answer marked</source>
   <translation>%1先，未标出答案</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is the first one.</source>
   <translation>这已是第一个。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>This is the last one.</source>
   <translation>这已是最后一个。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A set holds %1 problems at most.</source>
   <translation>一个题集最多有 %1 道题。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>the new problem</source>
   <translation>新题</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>Added %1 {problem|problems}.</source>
   <translation>已添加 %1 道题。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>Now problem %1 of %2.</source>
   <translation>现在是第 %1 题，共 %2 题。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>A set keeps one problem at least.</source>
   <translation>题集至少要保留一道题。</translation>
  </message>
  <message>
   <location filename="../core/teach/editor/set_editing.c" />
   <source>The problem is deleted. Undo brings it back.</source>
   <translation>已删除本题。撤销可恢复。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Two players, %B and %W, take turns to place a stone where the lines cross. %B starts. A stone never moves. The aim is to hold more of the board than the other player.</source>
   <translation>%B和%W轮流把一颗棋子下在线的交叉点上，%B先下。棋子落下后不再移动。目标是比对方占据更多的地盘。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Stones of one colour that touch along a line are a group. The empty points next to a group are its liberties. Diagonals do not count. When the other player fills the last liberty, the group is captured and leaves the board.</source>
   <translation>沿线相连的同色棋子是一块棋。紧挨着一块棋的空点是它的气，斜向的不算。最后一口气被对方填上时，这块棋就被提掉，拿离棋盘。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>You may not play a stone that leaves its own group with no liberty, unless it captures: captured stones come off first. And you may not bring back an earlier position, so a single stone that has just captured one cannot be taken back at once. That is ko.</source>
   <translation>落子后不能让自己的棋没有气，除非这一手能提子：被提的子先拿走。也不能让之前的局面重现，所以刚提掉一子的单个棋子，不能马上被提回。这就是劫。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>You may pass instead of playing. Two passes in a row end the game. Stones that could not avoid capture are then marked dead and come off. If you disagree about them, resume play and find out.</source>
   <translation>轮到你时，也可以不落子而停一手。双方接连停一手，对局就结束。这时把逃不掉的棋子标为死子并拿走。如果对死活有分歧，就恢复对局，实战解决。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Each player counts their stones on the board and the empty points that only they surround. %W adds the komi. The higher total wins. A player may also resign at any time.</source>
   <translation>双方各自计算盘上的棋子和只被己方围住的空点，%W再加上贴目，总数多者获胜。任何一方也可以随时认输。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>These are the usual rules here. New game offers others, which differ in small ways: some count surrounded points and prisoners instead of stones, and that nearly always names the same winner. In Capture Go the first capture wins.</source>
   <translation>以上是这里默认的规则。“新对局”中还有其他规则，差别不大：有的不数棋子，而是数围住的空点和提子，胜负几乎总是一样。在吃子棋中，先提子者胜。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>%B plays first, and that is worth several points. To make the game fair, %W is given some points at the count. These are the komi.</source>
   <translation>%B先下，这个优势值好几目。为了公平，计算胜负时要补给%W一些目数，这就是贴目。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>The usual komi here is 7.5. The half point means that no game is drawn. A 9 by 9 board has 81 points, so %B needs 45 of them to win: 45 against 36 and 7.5.</source>
   <translation>这里默认贴 7.5 目。有了半目，就不会出现和棋。9 路棋盘有 81 个点，所以%B要占到 45 个才能赢：45 对 36 加 7.5。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A handicap makes a game between unequal players fair. The weaker one takes %B and starts with two or more stones on the board, and the komi is usually only 0.5.</source>
   <translation>让子能让水平不同的人公平对弈。较弱的一方是%B，开局前先在棋盘上摆两颗或更多棋子，贴目通常只有 0.5 目。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Strength is given in ranks. A beginner is about 30 kyu, and the number falls with skill to 1 kyu. After that come 1 dan, 2 dan and so on. On the large board, one rank is about one handicap stone.</source>
   <translation>棋力用段级位表示。初学者大约是 30 级，水平越高数字越小，直到 1 级；再往上是 1 段、2 段，依此类推。在大棋盘上，差一级大约相当于让一子。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Start on 9 by 9. A game has about 50 moves and takes 10 to 20 minutes, so you soon see what your moves led to. Play many, and expect to lose the first ones.</source>
   <translation>先从 9 路棋盘开始。一盘约 50 手，用时 10 到 20 分钟，很快就能看到自己着法的后果。多下几盘，开始时输棋很正常。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>13 by 13 has room for several fights at once. A game has about 120 moves and takes 20 to 45 minutes. Try it once you can tell living groups from dead ones.</source>
   <translation>13 路棋盘可以同时展开几处战斗。一盘约 120 手，用时 20 到 45 分钟。等你能分清活棋和死棋，就可以试试。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>19 by 19 is the full board. A game has about 250 moves and takes one or two hours. The rules are the same on every board.</source>
   <translation>19 路是标准棋盘。一盘约 250 手，用时一两个小时。各种棋盘的规则都一样。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>There is no clock unless you ask for one, and your game is saved after every move, so you can stop at any time.</source>
   <translation>除非你选择计时，否则不限时间；每下一手都会自动保存，所以随时可以停下。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Hints are switched in the Learn menu. A line under the panel then describes the group at the cursor, and a screen reader hears each hint in the point's name.</source>
   <translation>提示可在“学习”菜单中切换。开启后，面板下方会有一行文字说明光标处的那块棋，屏幕阅读器也会随点的名称读出各项提示。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A ring around a stone: it is in atari. A diamond: you capture by playing there.</source>
   <translation>棋子外有圆环：它正被打吃。菱形：下在那里可以提子。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Full hints add more. Steps on a stone: a ladder catches it, along the small squares. Two dots on a stone: it can never be captured. An oval: a real eye, or with a stroke through it, a false one. Two slashes: a cutting point. An equals sign: a neutral point.</source>
   <translation>全部提示还有更多标记。棋子上有阶梯：它会被征子吃掉，小方块是征子路线。棋子上有两个点：它永远不会被提。椭圆：真眼；加一道斜线则是假眼。双斜杠：断点。等号：单官。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Full hints also stop you once before you put your own stones in atari, fill your own eye, or pass with a border open. Make the same move again if you mean it.</source>
   <translation>开启全部提示后，当你要让自己的棋只剩一口气、填自己的眼，或在边界没封好时停一手，还会先被提醒一次。如果确定，再下一次即可。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A star marks a suggested move. Question marks show what is still open when you ask whether the game is over. Both come from the computer looking ahead for a moment, so they can be wrong.</source>
   <translation>星号标出推荐的着法。当你询问是否下完时，问号标出尚未定型的地方。两者都来自电脑短时间的推算，所以可能出错。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Alive: said of a group that cannot be captured, usually because it can make two eyes.</source>
   <translation>[huo qi]活棋：不会被提掉的棋，通常是因为能做出两只眼。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Approach: a move near the other player's lone corner stone.</source>
   <translation>[gua jiao]挂角：靠近对方角上单独一子的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Atari: having only one liberty left, so that the next move could capture.</source>
   <translation>[da chi]打吃：使一块棋只剩一口气，下一手就能提掉它。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Attachment: a stone played against one of the other player's, with no friend beside it.</source>
   <translation>[kao]靠：旁边没有己方棋子，紧贴对方棋子的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Bamboo joint: two pairs of stones with a gap between them, which can connect in two ways.</source>
   <translation>[shuang]双：两对棋子隔一路并排，有两个连接点的棋形。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Base: room for two eyes along the edge.</source>
   <translation>[gen ju di]根据地：沿边可以做出两只眼的空间。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Byo-yomi: short periods for each move, after a player's main time has run out.</source>
   <translation>[du miao]读秒：基本用时用完后，每手棋限定的一小段时间。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Cap: a move two lines above the other player's stone, in its way to the centre.</source>
   <translation>[zhen]镇：下在对方棋子上方两路，挡住它走向中腹的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Capturing race: a fight between groups that surround each other, and cannot make two eyes.</source>
   <translation>[dui sha]对杀：做不出两只眼的棋互相包围的战斗。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Connect and die: stones in atari that would still be in atari after connecting.</source>
   <translation>[jie bu gui]接不归：被打吃的棋连上之后仍被打吃。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Cut: a move that keeps the other player's stones from joining.</source>
   <translation>[duan]断：不让对方棋子连在一起的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dame: a neutral point, which neither side can surround.</source>
   <translation>[dan guan]单官：双方都围不住的中立点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dan and kyu: ranks. Kyu ranks count down from about 30 to 1, and dan ranks then count up.</source>
   <translation>[duan he ji]段和级：棋力的等级。级位从约 30 级升到 1 级，之后段位从 1 段往上升。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Dead: said of stones that could not avoid capture. They come off at the end of the game.</source>
   <translation>[si zi]死子：逃不掉被提命运的棋子，终局时拿走。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Descent: a step straight toward the edge from a stone of your own.</source>
   <translation>[li]立：从己方棋子径直向边线走一步。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Double atari: one move that puts two groups in atari.</source>
   <translation>[shuang da chi]双打吃：一手棋同时打吃两块棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Empty triangle: three stones in an L, with the fourth point of their square empty.</source>
   <translation>[kong san jiao]空三角：三颗子排成直角，方块的第四个点空着。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Enclosure: two stones that hold a corner.</source>
   <translation>[shou jiao]守角：用两颗子守住一个角。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Endgame: the last part of a game, in which the borders are closed.</source>
   <translation>[guan zi]官子：一局棋最后确定边界的阶段。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Extension: a move along the side, a few points from your own stones.</source>
   <translation>[chai]拆：离己方棋子几路，沿边展开的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Eye: an empty point, or a few, that one group surrounds.</source>
   <translation>[yan]眼：被一块棋围住的一个或几个空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Eye space: the empty points inside a group, from which it has to make its eyes.</source>
   <translation>[yan wei]眼位：一块棋里面用来做眼的空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>False eye: a point that looks like an eye, but whose stones can be put in atari separately.</source>
   <translation>[jia yan]假眼：看起来像眼，但围成它的棋子可以被分别打吃。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Framework: an area that is sketched out, but is not yet territory.</source>
   <translation>[mo yang]模样：已有轮廓但还不是实地的地方。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Group: stones of one colour that are joined along the lines.</source>
   <translation>[qi kuai]棋块（一块棋）：沿线连在一起的同色棋子。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Handicap: stones that the weaker player starts with.</source>
   <translation>[rang zi]让子：较弱的一方开局前先摆上的棋子。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Hane: a move that bends around a touching stone of the other player's.</source>
   <translation>[ban]扳：绕着紧贴的对方棋子斜走的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Invasion: a move deep inside the other player's framework, which has to live or run.</source>
   <translation>[da ru]打入：深入对方模样，必须做活或逃出的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Joseki: a well-known sequence in a corner, fair to both sides.</source>
   <translation>[ding shi]定式：角部广为人知、双方都不吃亏的一套下法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Knight's move: a move two points along and one across from a stone of your own.</source>
   <translation>[xiao fei]小飞：从己方棋子横二竖一的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ko: a single stone that could be captured back and forth. It may not be retaken at once.</source>
   <translation>[jie]劫：双方可以来回互提一子的棋形。不能马上提回。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ko threat: a move elsewhere that needs an answer, after which the ko may be retaken.</source>
   <translation>[jie cai]劫材：下在别处、对方必须应的一手，之后就可以提回劫。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Komi: points that %W gets for playing second.</source>
   <translation>[tie mu]贴目：%W因后下而得到的目数。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ladder: a chase in a zigzag, with an atari at every step.</source>
   <translation>[zheng zi]征子：步步打吃、沿之字形追赶的吃子方法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Ladder breaker: a stone in the path of a ladder, which makes it fail.</source>
   <translation>[yin zheng]引征：位于征子路上，使征子不成立的棋子。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Liberty: an empty point next to a group, along a line.</source>
   <translation>[qi]气：沿线紧挨着一块棋的空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Monkey jump: a long slide from the second line along the edge, into the other player's area.</source>
   <translation>[xian he da shen tui]仙鹤大伸腿：从二路向一路大飞，伸进对方空里的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Net: a move that traps stones without putting them in atari.</source>
   <translation>[jia chi]枷吃：不打吃而把对方棋子罩住的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>One-point jump: a move that skips one point in a straight line from a stone of your own.</source>
   <translation>[yi jian tiao]一间跳：从己方棋子沿直线隔一路的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Peep: a move that threatens to cut.</source>
   <translation>[ci]刺：威胁要断的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Pincer: an attack on an approaching stone from its other side.</source>
   <translation>[jia ji]夹击：从另一侧攻击挂角棋子的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Placement: a stone put straight onto a vital point inside the other player's group.</source>
   <translation>[dian yan]点眼：直接下在对方棋里要点上的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Prisoner: a captured stone.</source>
   <translation>[ti zi]提子：被提掉的棋子。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Reduction: a move at the rim of a framework, which keeps it small and can get away.</source>
   <translation>[qian xiao]浅消：下在模样边缘，既限制它又能脱身的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Seki: groups that both live without two eyes, because whoever attacks is captured first.</source>
   <translation>[shuang huo]双活：双方的棋没有两只眼却都活着，因为谁先动手谁就被提。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Self-atari: a move that leaves your own stones with one liberty.</source>
   <translation>[zhuang qi]撞气：让自己的棋只剩一口气的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Sente and gote: a move in sente must be answered. A move in gote gives up the lead.</source>
   <translation>[xian shou he hou shou]先手和后手：先手是对方必须应的棋；落后手则交出主动权。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Shoulder hit: a move diagonally above the other player's stone.</source>
   <translation>[jian chong]尖冲：下在对方棋子斜上方的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Snapback: giving up one stone, in order to capture the stones that took it.</source>
   <translation>[dao pu]倒扑：先送吃一子，再把提它的那些棋子提掉。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Star point: one of the dots on the board. They only help you find your way.</source>
   <translation>[xing wei]星位：棋盘上的小圆点，只用来帮助辨认位置。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Suicide: a move that would leave its own group with no liberty, and captures nothing.</source>
   <translation>[zi sha]自杀：使自己的棋没有气、又提不了子的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Superko: the rule that no earlier position of the whole board may come back.</source>
   <translation>[jin quan tong]禁全同：不允许全盘局面与之前任何时候相同的规则。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tengen: the point at the centre of the board.</source>
   <translation>[tian yuan]天元（Tengen）：棋盘正中央的点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Territory: empty points that only one player's living stones surround.</source>
   <translation>[di]地：只被一方的活棋围住的空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tesuji: a clever local move, such as a net or a snapback.</source>
   <translation>[shou jin]手筋：枷吃、倒扑之类的局部巧手。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Thickness: a strong wall that faces outward, and is in no danger.</source>
   <translation>[hou shi]厚势：面向外面、毫无危险的坚固的墙。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Three-three and three-four points: corner points, named by their lines from the two edges.</source>
   <translation>[san san he xiao mu]三三和小目：从两条边数起，位于三三和三四的角上的点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Throw-in: a stone given up to take away a liberty, or to make an eye false.</source>
   <translation>[pu]扑：为了紧气或造成假眼而送吃的一子。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Tiger's mouth: an empty point with three stones of one colour beside it.</source>
   <translation>[hu kou]虎口：三面紧挨着同色棋子的空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Vital point: the point that decides whether a group gets two eyes.</source>
   <translation>[yao dian]要点：决定一块棋能否做出两只眼的点。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Wedge: a move between two of the other player's stones.</source>
   <translation>[wa]挖：下在对方两子中间的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Go comes from China, where it is called weiqi. It was already well known there some 2,500 years ago, and it came to be counted among the four arts of a scholar, with music, calligraphy and painting.</source>
   <translation>围棋起源于中国，大约 2500 年前就已广为人知，后来与琴、书、画并列为文人四艺。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>It reached Korea, as baduk, and Japan, as igo, by about the seventh century. From the early 1600s the government of Japan paid four schools of players, whose rivalry raised the level of play for two and a half centuries.</source>
   <translation>大约到七世纪，围棋已传入朝鲜半岛和日本，分别称为 baduk 和 igo。从十七世纪初起，日本幕府供养四大棋家，他们之间的竞争在此后两个半世纪里不断提高了棋艺水平。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Europe and America took it up from the late 1800s, under its Japanese name and with its Japanese terms. In 2016 a program, AlphaGo, beat Lee Sedol, one of the best players in the world, and players have been learning from programs since.</source>
   <translation>十九世纪后期起，围棋在欧美传播开来，沿用了日语的名称和术语。2016 年，程序 AlphaGo 战胜了世界顶尖棋手李世石，此后棋手们一直在向程序学习。</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>The rules</source>
   <translation>规则</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Komi, handicaps and ranks</source>
   <translation>贴目、让子与段级位</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Which board, and how long it takes</source>
   <translation>选哪种棋盘，要下多久</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>Glossary</source>
   <translation>术语表</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>A short history</source>
   <translation>围棋简史</translation>
  </message>
  <message>
   <location filename="../core/teach/help_pages.c" />
   <source>What the hints mean</source>
   <translation>提示的含义</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>suggested</source>
   <translation>推荐</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Suggested: %1.</source>
   <translation>推荐：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is the suggested move.</source>
   <translation>这是推荐的着法。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>in atari</source>
   <translation>被打吃</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>In atari: %1.</source>
   <translation>被打吃：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>captures</source>
   <translation>可提子</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>You can capture on %1.</source>
   <translation>你可以在 %1 提子。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A stone here captures.</source>
   <translation>下在这里可以提子。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>caught by a ladder</source>
   <translation>会被征吃</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Caught by a ladder: %1.</source>
   <translation>会被征吃：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>ladder path</source>
   <translation>征子路线</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder runs through it.</source>
   <translation>征子路线经过这里。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Alive for good: %1.</source>
   <translation>已经净活：%1。</translation>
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
   <translation>这是真眼。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>false eye</source>
   <translation>假眼</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>False eyes: %1.</source>
   <translation>假眼：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is a false eye: the stones around it are not joined.</source>
   <translation>这是假眼：周围的棋子没有连在一起。</translation>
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
   <translation>这是断点。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>neutral</source>
   <translation>单官</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Neutral points: %1.</source>
   <translation>单官：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is neutral: neither side can surround it.</source>
   <translation>这是单官：双方都围不住。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>still open</source>
   <translation>尚未定型</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is not settled yet.</source>
   <translation>这里还没定型。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>%1 {liberty|liberties}</source>
   <translation>%1 口气</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>No ladder catches it.</source>
   <translation>征子吃不掉它。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It has no way to run.</source>
   <translation>它无路可逃。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder catches it: %1, and on to %2.</source>
   <translation>它会被征吃：%1，一直到 %2。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A ladder catches it: %1.</source>
   <translation>它会被征吃：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>It is alive: it can never be captured.</source>
   <translation>它是活棋，永远不会被提。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>A problem has no hints.</source>
   <translation>习题没有提示。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Hints are off.</source>
   <translation>提示已关闭。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>There are no hints on the board.</source>
   <translation>棋盘上没有提示。</translation>
  </message>
  <message>
   <location filename="../core/teach/hints.c" />
   <source>Atari: %1 %2 {stone|stones} at %3.</source>
   <translation>打吃：%3 处%2 %1 子。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>That is not part of this lesson. Play on makes it a game of your own.</source>
   <translation>这不属于本课的内容。选择“接着下”可把它变成你自己的对局。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>There is no such lesson. %1</source>
   <translation>没有这一课。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>No lesson is open.</source>
   <translation>没有打开的课程。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>That was the last one.</source>
   <translation>这已是最后一个。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is now a real game. You are %1.</source>
   <translation>现在是正式对局了。你是%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_modes.c" />
   <source>This is now a real game, for two people.</source>
   <translation>现在是正式对局了，双人对弈。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Not right. Press Enter to try again.</source>
   <translation>不对。按 Enter 重试。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Press Enter to try again.</source>
   <translation>按 Enter 重试。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is the answer. Solve it without help to mark it done.</source>
   <translation>这就是答案。独立做对才算完成。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Solved.</source>
   <translation>做对了。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is the answer. This problem will come back.</source>
   <translation>这就是答案。这道题以后还会出现。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>You have finished this lesson.</source>
   <translation>你学完了这一课。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Press Enter to go on.</source>
   <translation>按 Enter 继续。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/present/slide.c" />
   <source>Your wrong try is taken back.</source>
   <translation>已撤回下错的棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>That is allowed, but is not what this step asks for.</source>
   <translation>可以这样下，但不符合这一步的要求。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The problem's author gave no answer to that move, and had another in mind.</source>
   <translation>出题者没有给出这手棋的应法，正解另有一手。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>There is nothing more to play here. Choose Next, or Play on.</source>
   <translation>这里已经下完了。请选择“下一步”或“接着下”。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <location filename="../core/teach/lesson_words.c" />
   <source>Your move is being checked.</source>
   <translation>正在检查你的这手棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>There is something to play here, so do not pass yet.</source>
   <translation>这里还有棋可下，先别停一手。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>No engine could judge that move.</source>
   <translation>没有引擎能判断这手棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Good, go on.</source>
   <translation>很好，请继续。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The %1 group at %2 cannot live. Press it to mark it dead.</source>
   <translation>%2 处的%1活不了。点选它，标为死棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>The %1 group at %2 is alive. Press it to take the mark off.</source>
   <translation>%2 处的%1是活棋。点选它，取消标记。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Then accept the count.</source>
   <translation>然后确认计算结果。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Accept the count.</source>
   <translation>请确认计算结果。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_play.c" />
   <source>Many moves will do here. Choose an open point.</source>
   <translation>这里有很多下法都可以。请选一个空点。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>problem %1</source>
   <translation>第 %1 题</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>%1 to play. The file records no answer.</source>
   <translation>%1先下。文件中没有答案。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>%1 to play.</source>
   <translation>%1先下。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Find a good move. Any that loses little is right.</source>
   <translation>请找出一手好棋。损失不大的下法都算对。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>The file marks no answer, so Tengen has guessed it.</source>
   <translation>文件没有标出答案，这是 Tengen 推测的。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Marked: %1.</source>
   <translation>标记处：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <location filename="../core/teach/problem_figure.c" />
   <source>%1 has just played %2.</source>
   <translation>%1刚下在 %2。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>The board is now %1 by %2.</source>
   <translation>棋盘现在是 %1×%2。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Read, then go on.</source>
   <translation>读完后继续。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Done.</source>
   <translation>已完成。</translation>
  </message>
  <message>
   <location filename="../core/teach/lesson_words.c" />
   <source>Try again.</source>
   <translation>再试一次。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Any grade</source>
   <translation>所有难度</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Near my level</source>
   <translation>接近我的水平</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>%1 kyu and harder</source>
   <translation>%1 级及更难</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>No problem fits these choices.</source>
   <translation>没有符合条件的习题。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Choose a folder of SGF problems, or put them in %1 for every profile.</source>
   <translation>请选择存放 SGF 习题的文件夹，或把习题放入 %1 供所有档案使用。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Choose a folder of SGF problems.</source>
   <translation>请选择存放 SGF 习题的文件夹。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>Nothing is assigned to you.</source>
   <translation>没有布置给你的作业。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>The clearest mistakes of your games appear here once they are reviewed.</source>
   <translation>你的对局复盘后，最明显的失误会列在这里。</translation>
  </message>
  <message>
   <location filename="../core/teach/listing.c" />
   <source>%1 of %2 done.</source>
   <translation>已完成 %1 个，共 %2 个。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/margin.c" />
   <source>That is a good move too.</source>
   <translation>这也是一手好棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/margin.c" />
   <source>That loses about %1 {point|points}.</source>
   <translation>这手棋约损失 %1 目。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>In the game: %1</source>
   <translation>实战：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/mistake_record.c" />
   <source>That is the move of the game.</source>
   <translation>这就是实战的下法。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>There is nothing left to practise today.</source>
   <translation>今天没有可练习的题了。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>Today's practice is done. Here is some more.</source>
   <translation>今日练习已完成。再来一些吧。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/practice.c" />
   <source>The review lists no mistake that makes an exercise.</source>
   <translation>复盘中没有可以做成练习的失误。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>You get a problem rating after %1 more {problem|problems}.</source>
   <translation>再做 %1 道题就会有做题等级。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Your problem rating is %1.</source>
   <translation>你的做题等级是 %1。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>A week ago it was %1.</source>
   <translation>一周前是 %1。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Today's practice is done.</source>
   <translation>今日练习已完成。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Today's practice: %1 of %2 done.</source>
   <translation>今日练习：已做 %1 题，共 %2 题。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <location filename="../core/teach/practice/round.c" />
   <source>You have practised %1 days in a row.</source>
   <translation>你已连续练习 %1 天。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>No kind of mistake stands out in your reviewed games.</source>
   <translation>复盘过的对局中没有特别突出的失误类型。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Play and review a game to learn which kind of mistake costs you most.</source>
   <translation>下一盘棋并复盘，就能知道哪类失误让你损失最大。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>Your costliest kind of mistake is %1: it lost %2 {point|points} in %3 {move|moves} of %4 reviewed {game|games}.</source>
   <translation>让你损失最大的失误是“%1”：在复盘过的 %4 盘棋中，%3 手共损失 %2 目。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>%1 of %2 solved</source>
   <translation>%2 题中做对 %1 题</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/progress_page.c" />
   <source>%1 of %2 at the first try</source>
   <translation>%2 题中 %1 题一次做对</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>assigned</source>
   <translation>作业</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>seen before</source>
   <translation>复习</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>from your game</source>
   <translation>来自你的对局</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>once more</source>
   <translation>再做一次</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>Practice %1 of %2</source>
   <translation>练习第 %1 题（共 %2 题）</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/round.c" />
   <source>Today's practice is done, with %1 of %2 right at the first try.</source>
   <translation>今日练习完成，%2 题中有 %1 题一次做对。</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Capturing stones</source>
   <translation>吃子</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Escaping</source>
   <translation>逃子</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Ladders</source>
   <translation>征子</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Nets</source>
   <translation>枷吃</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Snapbacks</source>
   <translation>倒扑</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Throw-ins</source>
   <translation>扑</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Connecting</source>
   <translation>连接</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Cutting</source>
   <translation>切断</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/21-races.sgf" />
   <source>Capturing races</source>
   <translation>对杀</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Eye shapes</source>
   <translation>眼形</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>Living</source>
   <translation>做活</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/course/19-killing.sgf" />
   <source>Killing</source>
   <translation>杀棋</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/cards/03-ko.sgf" />
   <location filename="../lessons/course/4-ko.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Ko</source>
   <translation>劫</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/cards/09-seki.sgf" />
   <location filename="../lessons/course/22-seki.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Seki</source>
   <translation>双活</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Endgame</source>
   <translation>官子</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>running in a ladder</source>
   <translation>被征子还逃</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting stones be caught</source>
   <translation>让棋子被吃</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing a capture</source>
   <translation>错过吃子</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting stones be cut apart</source>
   <translation>让棋子被切断</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>letting a group die</source>
   <translation>让一块棋死掉</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing a kill</source>
   <translation>错过杀棋</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>filling your own eye</source>
   <translation>自填眼位</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>misjudging the end of the game</source>
   <translation>误判终局</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>leaving a group weak</source>
   <translation>放着弱棋不管</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>missing an attack</source>
   <translation>错过攻击</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>answering when there is no need</source>
   <translation>不必要的应手</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>playing small moves</source>
   <translation>下得太小</translation>
  </message>
  <message>
   <location filename="../core/teach/practice/themes.c" />
   <source>giving up territory</source>
   <translation>损失实地</translation>
  </message>
  <message>
   <location filename="../core/teach/present/annotations.c" />
   <source>There is no room for more. Erase the marks first.</source>
   <translation>无法再添加。请先擦除标记。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/annotations.c" />
   <source>Your marks are erased.</source>
   <translation>标记已擦除。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Press again to show the answer.</source>
   <translation>再按一次显示答案。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Wrong.</source>
   <translation>错误。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Answers and variations are shown.</source>
   <translation>已显示答案和变化。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Right: %1.</source>
   <translation>正解：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Wrong: %1.</source>
   <translation>错着：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Next moves: %1.</source>
   <translation>下一手：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/present/slide.c" />
   <source>Answers and variations are hidden.</source>
   <translation>已隐藏答案和变化。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Komi %1.</source>
   <translation>贴目 %1。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Figure %1: moves %2 to %3</source>
   <translation>第 %1 谱：第 %2 至 %3 手</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>Figure %1: move %2</source>
   <translation>第 %1 谱：第 %2 手</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>That would take more than %1 figures.</source>
   <translation>这将超过 %1 谱。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 {figure|figures}.</source>
   <translation>%1 谱。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/game_figures.c" />
   <source>%1 {page|pages}.</source>
   <translation>%1 页。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/pages.c" />
   <source>Name</source>
   <translation>姓名</translation>
  </message>
  <message>
   <location filename="../core/teach/print/pages.c" />
   <source>Page %1 of %2</source>
   <translation>第 %1 页，共 %2 页</translation>
  </message>
  <message>
   <location filename="../core/teach/print/printout.c" />
   <source>That would take more than %1 pages.</source>
   <translation>这将超过 %1 页。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Also right: %1.</source>
   <translation>另解：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1. %2 anywhere</source>
   <translation>%1. %2 任意处</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The file records no answer.</source>
   <translation>文件中没有答案。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The file marks no answer, so this is a guess.</source>
   <translation>文件没有标出答案，这是推测的结果。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>The board is %1 by %2.</source>
   <translation>棋盘为 %1 乘 %2 路。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Answers: %1</source>
   <translation>答案：%1</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Answers</source>
   <translation>答案</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Name:</source>
   <translation>姓名：</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {page|pages} of answers.</source>
   <translation>答案 %1 页。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {page|pages} of problems.</source>
   <translation>习题 %1 页。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>Choose problems from 1 to %1, the earlier one first.</source>
   <translation>请在第 1 到 %1 题中选择，靠前的在先。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>At most %1 problems are printed at a time.</source>
   <translation>一次最多打印 %1 题。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>A page holds from 1 to %1 problems.</source>
   <translation>每页可放 1 到 %1 题。</translation>
  </message>
  <message>
   <location filename="../core/teach/print/worksheet.c" />
   <source>%1 {problem|problems}.</source>
   <translation>%1 题。</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1, problem %2: %3</source>
   <translation>%1，第 %2 题：%3</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1 holds too much, so only a part is listed.</source>
   <translation>%1 的内容太多，只列出了一部分。</translation>
  </message>
  <message>
   <location filename="../core/teach/problem_set.c" />
   <source>%1 no longer holds this problem.</source>
   <translation>%1 中已没有这道题。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solver does not know Capture Go.</source>
   <translation>求解器不支持吃子棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>There is nothing to solve without stones of both colours.</source>
   <translation>没有黑白双方的棋子，就无从求解。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>Solving. Escape cancels.</source>
   <translation>正在求解。按 Esc 取消。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solver has no line here.</source>
   <translation>这里没有求解的变化。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>Solving is cancelled.</source>
   <translation>已取消求解。</translation>
  </message>
  <message>
   <location filename="../core/teach/solve_this.c" />
   <source>The solution is hidden.</source>
   <translation>已隐藏解答。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to live with the group at %2.</source>
   <translation>%1先，做活 %2 的这块棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to kill the group at %2.</source>
   <translation>%1先，杀死 %2 的这块棋。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to save %2.</source>
   <translation>%1先，救出 %2。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to capture %2.</source>
   <translation>%1先，吃掉 %2。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to connect the stones at %2.</source>
   <translation>%1先，连接 %2 的棋子。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to cut the stones at %2.</source>
   <translation>%1先，切断 %2 的棋子。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 to win the capturing race at %2.</source>
   <translation>%1先，赢得 %2 的对杀。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>it becomes a ko</source>
   <translation>成劫</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>it becomes a seki</source>
   <translation>成双活</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 gets away</source>
   <translation>%1逃脱</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 is caught</source>
   <translation>%1被吃</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 connects</source>
   <translation>%1连通</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 is cut</source>
   <translation>%1被切断</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 wins the race</source>
   <translation>%1对杀获胜</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 loses the race</source>
   <translation>%1对杀失败</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 lives</source>
   <translation>%1活棋</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>%1 dies</source>
   <translation>%1死棋</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>If %2 plays elsewhere</source>
   <translation>如果%2脱先</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Worse is %1</source>
   <translation>较差的是 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>As good is %1</source>
   <translation>同样好的是 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Nothing works</source>
   <translation>没有可行的下法</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Nothing works, not even %1</source>
   <translation>没有可行的下法，%1 也不行</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>No move is needed</source>
   <translation>不需要再下</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>Best is %1</source>
   <translation>最佳是 %1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>proved</source>
   <translation>已证明</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>only likely</source>
   <translation>仅为推测</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The proof tries every move on %1 {point|points} from %2 to %3, and takes the stones around them to be safe.</source>
   <translation>此证明尝试了从 %2 到 %3 的 %1 个点上的所有下法，并假定周围的棋子是安全的。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The solver found no answer.</source>
   <translation>求解器没有找到答案。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>No proof was found: the fight is too large or too open.</source>
   <translation>未能证明：战斗范围太大或太开放。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solution_words.c" />
   <source>The proof tries every answer close to the stones, until they are captured.</source>
   <translation>此证明尝试了棋子附近的所有应手，直到它们被提掉。</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solving.c" />
   <source>The solver had to do without the engine. %1</source>
   <translation>求解器只能在没有引擎的情况下进行。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/solver/solving.c" />
   <source>The solver could not be started.</source>
   <translation>无法启动求解器。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Play would go on: %1.</source>
   <translation>后续变化：%1。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: that pass loses about %2 {point|points}.</source>
   <translation>等一下：这手停着损失约 %2 目。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: %1 loses about %2 {point|points}.</source>
   <translation>等一下：%1 损失约 %2 目。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Wait: that move may lose the game.</source>
   <translation>等一下：这手可能是败着。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Ctrl+Z takes it back, Ctrl+J shows what follows, and Escape plays on.</source>
   <translation>按 Ctrl+Z 悔棋，Ctrl+J 查看后续变化，Escape 继续下。</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>Your move could not be checked. %1</source>
   <translation>无法检查你的着手。%1</translation>
  </message>
  <message>
   <location filename="../core/teach/teacher.c" />
   <source>No teaching game has stopped at a mistake.</source>
   <translation>当前没有因失误而暂停的指导棋。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file names no character set, and was read as %1.</source>
   <translation>文件未指明字符集，已按 %1 读取。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file names the character set “%1”, but was read as %2.</source>
   <translation>文件指明的字符集是“%1”，但已按 %2 读取。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>The file holds zero bytes, which were left out.</source>
   <translation>文件中含有值为零的字节，已略过。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/charset.c" />
   <source>Some characters are damaged, and are shown as “�”.</source>
   <translation>部分字符已损坏，显示为“�”。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>The board size “%1” is not one from 1 to %2.</source>
   <translation>棋盘大小“%1”不在 1 到 %2 之间。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>A handicap of “%1” has no fixed points on this board, and was left out.</source>
   <translation>让子数“%1”在这种棋盘上没有固定位置，已略过。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>“%1” was not understood, and was left out.</source>
   <translation>无法识别“%1”，已略过。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/main_line.c" />
   <source>The file holds only %1 of its %2 {move|moves}, so it may have been cut short.</source>
   <translation>文件应有 %2 手，却只有 %1 手，可能不完整。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/reading.c" />
   <source>Any further faults of that kind are not listed.</source>
   <translation>同类的其余错误不再列出。</translation>
  </message>
  <message>
   <location filename="../plugins/common-format/unicode.c" />
   <source>The text is damaged here, or was not saved as UTF-8.</source>
   <translation>此处文本已损坏，或未以 UTF-8 保存。</translation>
  </message>
  <message>
   <location filename="../plugins/common-opponent/game.c" />
   <source>This opponent plays on boards of 2 to 25 lines.</source>
   <translation>此对手支持 2 到 25 路棋盘。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>The game's terms, “%1”, give points that were not added to the komi.</source>
   <translation>对局条件“%1”中另给的目数没有计入贴目。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The file ends before its moves start.</source>
   <translation>文件在着法开始前就结束了。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>The game has no end mark, so it may have been cut short.</source>
   <translation>对局没有结束标记，可能不完整。</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>Tygem game record</source>
   <translation>Tygem 棋谱</translation>
  </message>
  <message>
   <location filename="../plugins/format-gib/gib.c" />
   <source>Reads the GIB files of the Tygem server.</source>
   <translation>读取 Tygem 对弈平台的 GIB 文件。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>The result %1 was taken from the last comment.</source>
   <translation>结果 %1 取自最后一条评注。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>The header does not give the board size and the handicap.</source>
   <translation>文件头没有给出棋盘大小和让子数。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>WBaduk game record</source>
   <translation>WBaduk 棋谱</translation>
  </message>
  <message>
   <location filename="../plugins/format-ngf/ngf.c" />
   <source>Reads the NGF files of the WBaduk and Cyberoro servers.</source>
   <translation>读取 WBaduk 和 Cyberoro 对弈平台的 NGF 文件。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <source>The project ends too soon: a part is missing.</source>
   <translation>项目提前结束，缺少部分内容。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <location filename="../plugins/format-project/read.c" />
   <source>This is not valid JSON.</source>
   <translation>这不是有效的 JSON。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/json_stream.c" />
   <source>A text holds a character code that is not allowed.</source>
   <translation>某段文本含有不允许的字符码。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/plugin.c" />
   <source>Tengen project</source>
   <translation>Tengen 项目</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/plugin.c" />
   <source>Holds a game with all of its state, so that it can go on elsewhere.</source>
   <translation>保存对局及其全部状态，以便在别处继续。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>In node %1, “%2” is not a name with a text or a list of texts.</source>
   <translation>节点 %1 中的“%2”不是带有文本或文本列表的名称。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The state of node %1 is not an object whose names start with a small letter.</source>
   <translation>节点 %1 的状态不是各名称均以小写字母开头的对象。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The parent of node %1 is not the number of one earlier node.</source>
   <translation>节点 %1 的父节点不是前面某个节点的序号。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>Node %1 is not a JSON object.</source>
   <translation>节点 %1 不是 JSON 对象。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>In node %1, “%2” is not known.</source>
   <translation>无法识别节点 %1 中的“%2”。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project has no list of nodes.</source>
   <translation>项目中没有节点列表。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>This is JSON, but not a Tengen project.</source>
   <translation>这是 JSON，但不是 Tengen 项目。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project's version is not a whole number from 1 up.</source>
   <translation>项目的版本号不是正整数。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>It was saved by a newer Tengen: its format is version %1, and this Tengen reads up to version %2.</source>
   <translation>它由更新版本的 Tengen 保存：格式版本为 %1，而此 Tengen 最高只能读取版本 %2。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project gives “%1” twice.</source>
   <translation>项目中“%1”出现了两次。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>“%1” is not known, and was left out.</source>
   <translation>无法识别“%1”，已略过。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>This is not a Tengen project.</source>
   <translation>这不是 Tengen 项目。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>There is more text after the end of the project.</source>
   <translation>项目结束后还有多余的文本。</translation>
  </message>
  <message>
   <location filename="../plugins/format-project/read.c" />
   <source>The project does not give its version.</source>
   <translation>项目没有给出版本号。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>Fox writes a komi of “%1” for an even game. %2 {point|points} is a guess.</source>
   <translation>野狐把分先对局的贴目写作“%1”。%2 目是推测的。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The komi “%1” was read as %2 {point|points}.</source>
   <translation>贴目“%1”已按 %2 目读取。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The value of KO was taken as a komi of %1 {point|points}.</source>
   <translation>KO 的值已视为贴 %1 目。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/komi.c" />
   <source>The result “%1” is in stones of two points each, and was read as %2.</source>
   <translation>结果“%1”以子为单位，每子两目，已读作 %2。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/plugin.c" />
   <source>SGF game record</source>
   <translation>SGF 棋谱</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/plugin.c" />
   <source>The Smart Game Format, which nearly every Go program reads.</source>
   <translation>Smart Game Format，几乎所有围棋程序都能读取。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>The point “%1” was read as “%2”.</source>
   <translation>坐标“%1”已按“%2”读取。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>The handicap stones are not given, and were put on the usual points.</source>
   <translation>未给出让子的位置，已摆在常规位置上。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/points.c" />
   <source>“%1” was read as a list of points.</source>
   <translation>“%1”已按坐标列表读取。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “]” is missing here.</source>
   <translation>此处缺少“]”。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The file ends inside this value.</source>
   <translation>文件在这个值的中途结束。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>This “]” was taken as part of the text.</source>
   <translation>此处的“]”已视为文本的一部分。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The property “%1” was read as %2.</source>
   <translation>属性“%1”已按 %2 读取。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “;” is missing here.</source>
   <translation>此处缺少“;”。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>“%1” is not SGF, and was left out.</source>
   <translation>“%1”不是 SGF，已略过。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>A “(” is missing here.</source>
   <translation>此处缺少“(”。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>The game's last “)” is missing, so the file may have been cut short.</source>
   <translation>对局末尾缺少“)”，文件可能不完整。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>Text outside the game was left out: “%1”</source>
   <translation>已略过对局之外的文本：“%1”</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/read.c" />
   <source>It holds no game of Go, but a record of another board game.</source>
   <translation>其中没有围棋对局，而是其他棋类的棋谱。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/size.c" />
   <source>The board size “%1” was read as %2.</source>
   <translation>棋盘大小“%1”已按 %2 读取。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/write.c" />
   <source>Properties with names that SGF does not allow, such as “%1”, were left out.</source>
   <translation>已略过名称不符合 SGF 规定的属性，如“%1”。</translation>
  </message>
  <message>
   <location filename="../plugins/format-sgf/write.c" />
   <source>Values that SGF does not allow, such as “%1” for %2, were kept under private names, such as XX%2.</source>
   <translation>SGF 不允许的值（如 %2 的“%1”）已用私有名称保留，如 XX%2。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>A diagram of a variation was left out.</source>
   <translation>已略过一张变化图。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The variations of a review were left out.</source>
   <translation>已略过复盘中的变化。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>The moves are encrypted, and cannot be read.</source>
   <translation>着法已加密，无法读取。</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>Pandanet game record</source>
   <translation>Pandanet 棋谱</translation>
  </message>
  <message>
   <location filename="../plugins/format-ugf/ugf.c" />
   <source>Reads the UGF and UGI files of Pandanet and Japanese newspapers.</source>
   <translation>读取 Pandanet 和日本报社的 UGF、UGI 文件。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/analysis.c" />
   <source>%1 gave no analysis.</source>
   <translation>%1 没有给出分析。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/analysis.c" />
   <source>%1 has neither kata-analyze nor lz-analyze.</source>
   <translation>%1 既不支持 kata-analyze，也不支持 lz-analyze。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>The command has a quote that is not closed.</source>
   <translation>命令中有未闭合的引号。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>No program called "%1" is installed.</source>
   <translation>未安装名为“%1”的程序。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>There is no file at %1.</source>
   <translation>%1 处没有文件。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>The name %1 does not tell which engine it is. Choose KataGo as the engine if it is that, or else give its whole command.</source>
   <translation>从名称 %1 看不出是哪种引擎。如果是 KataGo，请把引擎选为 KataGo；否则请给出完整命令。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/launch.c" />
   <source>None of GNU Go, Pachi and KataGo is installed. Install one, or set the command of another engine.</source>
   <translation>GNU Go、Pachi 和 KataGo 均未安装。请安装其中之一，或设置其他引擎的命令。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 does not answer GTP commands. Check its arguments. It said: %3</source>
   <translation>%1 不响应 GTP 命令。请检查其参数。它的输出：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 does not answer GTP commands. Check its arguments.</source>
   <translation>%1 不响应 GTP 命令。请检查其参数。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 was stopped before it had started. It said: %3</source>
   <translation>%1 尚未启动完毕就被停止。它输出了：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 was stopped before it had started.</source>
   <translation>%1 尚未启动完毕就被停止。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 did not answer in time.</source>
   <translation>%1 没有及时回答。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 sent far more than a response can hold.</source>
   <translation>%1 发来的内容远远超出一条响应的容量。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 crashed (signal %2). It said: %3</source>
   <translation>%1 崩溃了（信号 %2）。它的输出：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 crashed (signal %2).</source>
   <translation>%1 崩溃了（信号 %2）。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 ended with status %2. It said: %3</source>
   <translation>%1 已退出，状态为 %2。它的输出：%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 ended with status %2.</source>
   <translation>%1 已退出，状态为 %2。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/line.c" />
   <source>%1 refused "%2": %3.</source>
   <translation>%1 拒绝了“%2”：%3。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 would resign, but that is switched off, so it passes.</source>
   <translation>%1 想认输，但已禁止认输，所以停一手。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 answered %2, which these rules do not allow.</source>
   <translation>%1 的回答是 %2，当前规则不允许这样下。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 answered "%2", which is no move on this board.</source>
   <translation>%1 的回答是“%2”，这不是此棋盘上的着法。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/move.c" />
   <source>%1 first answered %2, which these rules do not allow.</source>
   <translation>%1 起初的回答是 %2，当前规则不允许这样下。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine was started again.</source>
   <translation>引擎已重新启动。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The first that is installed</source>
   <translation>已安装的第一个</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Engine</source>
   <translation>引擎</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Program</source>
   <translation>程序</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine's program file. Empty to look for an installed one.</source>
   <translation>引擎的程序文件。留空则查找已安装的。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>KataGo's network file. Empty for the one that came with it.</source>
   <translation>KataGo 的网络文件。留空则使用自带的。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Configuration</source>
   <translation>配置</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>KataGo's configuration file. Empty for built-in settings.</source>
   <translation>KataGo 的配置文件。留空则使用内置设置。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Or a command</source>
   <translation>或使用命令</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Any GTP program and its arguments, in place of all the above. Put quotes around a path with spaces.</source>
   <translation>任意 GTP 程序及其参数，用以代替以上各项。含空格的路径请加引号。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Seconds a move</source>
   <translation>每手秒数</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>0 leaves it to the engine.</source>
   <translation>0 表示由引擎决定。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>The engine's own</source>
   <translation>引擎自身水平</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Another Go program on this computer plays, at its own strength.</source>
   <translation>由这台电脑上的另一个围棋程序按它自身的棋力对弈。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>GTP engine</source>
   <translation>GTP 引擎</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-gtp/plugin.c" />
   <source>Runs another Go program, such as GNU Go, Pachi or KataGo.</source>
   <translation>运行其他围棋程序，如 GNU Go、Pachi 或 KataGo。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Captures: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>提子：见过 %1 次，加分 %2（上限 %3）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Atari saves: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>逃出打吃：见过 %1 次，加分 %2（上限 %3）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>Ladder chases: seen %1 {time|times}, bonus %2 of %3</source>
   <translation>征子：见过 %1 次，加分 %2（上限 %3）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book in %1 cannot be read, so it counts as empty.</source>
   <translation>无法读取 %1 中的学习笔记，按空笔记处理。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book in %1 cannot be written.</source>
   <translation>无法写入 %1 中的学习笔记。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/lessons.c" />
   <source>The lesson book: it likes a tactic more each time you play it.</source>
   <translation>学习笔记：你每用一次某种战术，它就更偏爱这种战术。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Learn from my games</source>
   <translation>从我的对局中学习</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>It comes to like the tactics that you play against it.</source>
   <translation>它会逐渐偏爱你对它使用的战术。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Instant</source>
   <translation>即时</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Answers at once, by rules of thumb.</source>
   <translation>凭经验法则立即应对。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Heuristic</source>
   <translation>启发式</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-heuristic/plugin.c" />
   <source>Plays by rules of thumb, and keeps a lesson book of its opponents' tactics.</source>
   <translation>凭经验法则下棋，并把对方的战术记入学习笔记。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server refused the key in %2 (HTTP %1).</source>
   <translation>模型服务器拒绝了 %2 中的密钥（HTTP %1）。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server wants a key (HTTP %1). Put it in the environment variable %2, and start Tengen again.</source>
   <translation>模型服务器需要密钥（HTTP %1）。请把它放入环境变量 %2，然后重新启动 Tengen。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has had too many requests (HTTP %1). It asks you to wait %2 {second|seconds}.</source>
   <translation>模型服务器收到的请求过多（HTTP %1），要求等待 %2 秒。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>What %2 sent is not a chat reply (HTTP %1).%3</source>
   <translation>%2 发来的不是对话回复（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has had too many requests (HTTP %1).%3</source>
   <translation>模型服务器收到的请求过多（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's server has a fault of its own (HTTP %1).%3</source>
   <translation>模型服务器内部出错（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The server at %2 refused the request (HTTP %1).%3</source>
   <translation>位于 %2 的服务器拒绝了请求（HTTP %1）。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>%2 has moved (HTTP %1). Tengen talks only to the address that you set.%3</source>
   <translation>%2 已迁移（HTTP %1）。Tengen 只与你设置的地址通信。%3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/chat.c" />
   <source>The model's reply was cut off or damaged: it is not JSON.</source>
   <translation>模型的回复被截断或已损坏：它不是 JSON。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>No model is set. Give the address of its server in this opponent's options, or with --set address=… on the command line.</source>
   <translation>尚未设置模型。请在此对手的选项中填写服务器地址，或在命令行使用 --set address=…。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's address must start with http:// or https://, and then name a server.</source>
   <translation>模型的地址必须以 http:// 或 https:// 开头，后接服务器名。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>%1 holds a character that no key has.</source>
   <translation>%1 中含有密钥不应有的字符。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>libcurl did not start.</source>
   <translation>libcurl 未能启动。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's reply is larger than the limit of %1 MB.</source>
   <translation>模型的回复超过了 %1 MB 的上限。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model had not answered when it was told to stop.</source>
   <translation>模型在被要求停止时还没有回答。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model did not answer within %1 {second|seconds}.</source>
   <translation>模型没有在 %1 秒内回答。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>Nothing answers at %1. Is the model's server running?</source>
   <translation>%1 没有响应。模型服务器在运行吗？</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The model's reply was cut off: its server hung up too early.</source>
   <translation>模型的回复被截断：服务器过早断开了连接。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/endpoint.c" />
   <source>The request to %1 failed: %2.</source>
   <translation>向 %1 发送的请求失败：%2。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>The model's own</source>
   <translation>模型默认</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>No thinking</source>
   <translation>不思考</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Minimal effort</source>
   <translation>最低强度</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Low effort</source>
   <translation>低强度</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Medium effort</source>
   <translation>中等强度</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>High effort</source>
   <translation>高强度</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Very high effort</source>
   <translation>很高强度</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Server address</source>
   <translation>服务器地址</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Each position is sent there. For llama.cpp on this computer it is initially http://localhost:8080. A key goes in the environment variable TENGEN_MODEL_KEY.</source>
   <translation>每个局面都会发送到那里。本机的 llama.cpp 初始为 http://localhost:8080。密钥放在环境变量 TENGEN_MODEL_KEY 中。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Model name</source>
   <translation>模型名称</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Needed if the server has several, as Ollama does.</source>
   <translation>服务器上有多个模型时（如 Ollama）需要填写。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tries for each move</source>
   <translation>每手尝试次数</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Seconds for each try</source>
   <translation>每次尝试的秒数</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tokens for each answer</source>
   <translation>每次回答的词元数</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Reasoning effort</source>
   <translation>推理强度</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>For a model that thinks before it answers. Automatic asks it to think less once that leaves no room for its answer.</source>
   <translation>用于先思考再回答的模型。选“自动”时，一旦思考挤掉了回答的空间，就请它少想一些。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>More tokens for thinking</source>
   <translation>用于思考的额外词元</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Temperature, in percent</source>
   <translation>温度（百分比）</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Tactical guard</source>
   <translation>战术保护</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Refuses a few kinds of blunder, and a hasty pass.</source>
   <translation>拦下几类明显的恶手，以及过早的停一手。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Language model</source>
   <translation>语言模型</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>It plays as well or as badly as the model that you give it.</source>
   <translation>棋力高低取决于你提供的模型。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/plugin.c" />
   <source>Asks a language model, on a server whose address you give.</source>
   <translation>向你指定地址的服务器上的语言模型询问着法。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/reasoning.c" />
   <source>This model takes no temperature, so that option is not used.</source>
   <translation>此模型不接受温度参数，因此未使用该选项。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/reasoning.c" />
   <source>The model's thinking left no room for its answer, so it is asked to think less. Its options have a reasoning effort.</source>
   <translation>模型的思考挤掉了回答的空间，因此请它少想一些。其选项中可设置推理强度。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer was cut off at the limit of %2 tokens: "%1"</source>
   <translation>模型尝试 %3 次都没有给出合法着法。最后一次回答在 %2 个词元的上限处被截断：“%1”</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer names no move: "%1"</source>
   <translation>模型尝试 %3 次都没有给出合法着法。最后一次回答中没有着法：“%1”</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its thinking used up all %2 tokens. Lower its reasoning effort, or give it more tokens for thinking.</source>
   <translation>模型尝试 %3 次仍未给出合法着法。它的思考用完了全部 %2 个词元。请降低推理强度，或给它更多用于思考的词元。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is off the board: "%1"</source>
   <translation>模型尝试 %3 次都没有给出合法着法。最后一次回答在棋盘之外：“%1”</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which is taken: "%1"</source>
   <translation>模型尝试 %3 次都没有给出合法着法。最后一次回答是 %2，那里已有棋子：“%1”</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which is suicide: "%1"</source>
   <translation>模型尝试 %3 次都没有给出合法着法。最后一次回答是 %2，属于自杀：“%1”</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-model/turn.c" />
   <source>The model gave no legal move in %3 {try|tries}. Its last answer is %2, which the ko rule bars: "%1"</source>
   <translation>模型尝试 %3 次都没有给出合法着法。最后一次回答是 %2，违反打劫规则：“%1”</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Beginner</source>
   <translation>入门</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Knows a few rules of thumb and tries random games, with no plan.</source>
   <translation>只懂几条经验法则，靠随机试下，没有计划。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Easy</source>
   <translation>简单</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Plays natural moves but hardly looks ahead, so a new player can win.</source>
   <translation>着法自然，但几乎不计算，新手也能赢。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Medium</source>
   <translation>中等</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Looks a few moves ahead and punishes simple mistakes.</source>
   <translation>能算几步，会抓住简单的失误。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Hard</source>
   <translation>困难</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Reads fights with care, and is a real test on small boards.</source>
   <translation>战斗中计算仔细，在小棋盘上是真正的考验。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <source>Expert</source>
   <translation>高手</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Thinks for up to three seconds with all of this computer's cores.</source>
   <translation>使用这台电脑的全部核心，最多思考三秒。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/levels.c" />
   <location filename="../plugins/opponent-network/levels.c" />
   <source>This opponent has no level called %1.</source>
   <translation>此对手没有名为 %1 的难度。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/plugin.c" />
   <source>Monte Carlo</source>
   <translation>蒙特卡洛</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-montecarlo/plugin.c" />
   <source>Chooses its moves by playing many quick games to the end.</source>
   <translation>通过把大量对局快速模拟到终局来选择着法。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Adaptive</source>
   <translation>自动调整</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays at your own rank, and follows it as it changes.</source>
   <translation>按你的棋力对弈，并随之变化。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 1</source>
   <translation>难度 1</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>For your first week: it often overlooks your last move.</source>
   <translation>适合刚入门的你：它常常忽略你的上一手。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 2</source>
   <translation>难度 2</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Follows you around the board, and misses many threats.</source>
   <translation>跟着你满盘走，会漏看很多威胁。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 3</source>
   <translation>难度 3</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays loosely, and misses some threats.</source>
   <translation>下得较松，会漏看一些威胁。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 4</source>
   <translation>难度 4</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays natural moves, with a slip now and then.</source>
   <translation>行棋自然，偶尔失误。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 5</source>
   <translation>难度 5</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Plays one of the moves that look best, without looking ahead.</source>
   <translation>不做计算，从看起来最好的几手中选一手。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 6</source>
   <translation>难度 6</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Looks a few moves ahead.</source>
   <translation>会往后算几步。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 7</source>
   <translation>难度 7</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads out short fights.</source>
   <translation>能算清简短的战斗。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 8</source>
   <translation>难度 8</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads fights with care.</source>
   <translation>会仔细计算战斗。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 9</source>
   <translation>难度 9</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Reads long fights, and compares many moves.</source>
   <translation>能计算复杂的战斗，并比较多种下法。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/levels.c" />
   <source>Level 10</source>
   <translation>难度 10</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/net/weights.c" />
   <source>The network in %1 is for another version of Tengen. Install Tengen again.</source>
   <translation>%1 中的神经网络属于另一个版本的 Tengen。请重新安装 Tengen。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/net/weights.c" />
   <source>The network in %1 is damaged. Install Tengen again.</source>
   <translation>%1 中的神经网络已损坏。请重新安装 Tengen。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/plugin.c" />
   <source>Neural network</source>
   <translation>神经网络</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/plugin.c" />
   <source>The strongest built-in opponent: a small neural network that runs on this computer.</source>
   <translation>最强的内置对手：在这台电脑上运行的小型神经网络。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a beginner of this rank, mistakes included.</source>
   <translation>像这个级位的初学者一样下棋，也会犯同样的错误。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a casual player of this rank, mistakes included.</source>
   <translation>像这个级位的爱好者一样下棋，也会犯同样的错误。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like a club player of this rank, mistakes included.</source>
   <translation>像这个级位的棋友一样下棋，也会犯同样的错误。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>Plays like an amateur of this rank, and reads a little ahead.</source>
   <translation>像这个段位的业余棋手一样下棋，并会稍作计算。</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>30 kyu</source>
   <translation>30 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>29 kyu</source>
   <translation>29 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>28 kyu</source>
   <translation>28 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>27 kyu</source>
   <translation>27 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>26 kyu</source>
   <translation>26 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>25 kyu</source>
   <translation>25 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>24 kyu</source>
   <translation>24 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>23 kyu</source>
   <translation>23 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>22 kyu</source>
   <translation>22 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>21 kyu</source>
   <translation>21 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>20 kyu</source>
   <translation>20 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>19 kyu</source>
   <translation>19 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>18 kyu</source>
   <translation>18 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>17 kyu</source>
   <translation>17 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>16 kyu</source>
   <translation>16 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>15 kyu</source>
   <translation>15 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>14 kyu</source>
   <translation>14 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>13 kyu</source>
   <translation>13 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>12 kyu</source>
   <translation>12 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>11 kyu</source>
   <translation>11 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>10 kyu</source>
   <translation>10 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>9 kyu</source>
   <translation>9 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>8 kyu</source>
   <translation>8 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>7 kyu</source>
   <translation>7 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>6 kyu</source>
   <translation>6 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>5 kyu</source>
   <translation>5 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>4 kyu</source>
   <translation>4 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>3 kyu</source>
   <translation>3 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>2 kyu</source>
   <translation>2 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>1 kyu</source>
   <translation>1 级</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>1 dan</source>
   <translation>1 段</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>2 dan</source>
   <translation>2 段</translation>
  </message>
  <message>
   <location filename="../plugins/opponent-network/ranks.c" />
   <source>3 dan</source>
   <translation>3 段</translation>
  </message>
  <message>
   <location filename="../plugins/referee/referee.c" />
   <source>A lone stone would be lifted at once, and change nothing.</source>
   <translation>单独一子会立即被拿走，局面毫无变化。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-aga/rules.c" />
   <source>American (AGA)</source>
   <translation>美国规则（AGA）</translation>
  </message>
  <message>
   <location filename="../plugins/rules-aga/rules.c" />
   <source>No position may return with the same side to move. Suicide is not allowed.</source>
   <translation>轮到同一方下时，局面不得重复。不允许自杀。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-capture/rules.c" />
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Capture Go</source>
   <translation>吃子棋</translation>
  </message>
  <message>
   <location filename="../plugins/rules-capture/rules.c" />
   <source>The first capture wins. A good first lesson.</source>
   <translation>先提子者胜。很适合作为第一课。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-ing/rules.c" />
   <source>Ing</source>
   <translation>应氏</translation>
  </message>
  <message>
   <location filename="../plugins/rules-ing/rules.c" />
   <source>Suicide is allowed. Black wins a level count, unless there is a handicap.</source>
   <translation>允许自杀。除让子棋外，点数相同时黑胜。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-new-zealand/rules.c" />
   <source>New Zealand</source>
   <translation>新西兰规则</translation>
  </message>
  <message>
   <location filename="../plugins/rules-new-zealand/rules.c" />
   <source>Suicide is allowed. No position may return with the same side to move.</source>
   <translation>允许自杀。轮到同一方下时，局面不得重复。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-simple-ko/rules.c" />
   <source>Japanese and Korean</source>
   <translation>日韩规则</translation>
  </message>
  <message>
   <location filename="../plugins/rules-simple-ko/rules.c" />
   <source>A ko may not be retaken at once. Suicide is not allowed.</source>
   <translation>劫不能马上提回。不允许自杀。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-superko/rules.c" />
   <source>Chinese</source>
   <translation>中国规则</translation>
  </message>
  <message>
   <location filename="../plugins/rules-superko/rules.c" />
   <source>No earlier position of the whole board may return. Suicide is not allowed.</source>
   <translation>全盘局面不得与之前重复。不允许自杀。</translation>
  </message>
  <message>
   <location filename="../plugins/rules-tromp-taylor/rules.c" />
   <source>Tromp-Taylor</source>
   <translation>Tromp-Taylor 规则</translation>
  </message>
  <message>
   <location filename="../plugins/rules-tromp-taylor/rules.c" />
   <source>Suicide is allowed. No earlier position of the whole board may return.</source>
   <translation>允许自杀。禁止全局同形再现。</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>%1: %2 {stone|stones} + %3 {point|points} = %4</source>
   <translation>%1：%2 子 + %3 目 = %4</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Dead stones, counted as empty points: %1 %b, %2 %w</source>
   <translation>死子按空点计：%b %1 子，%w %2 子</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Whole board: %1 %b + %2 %w + %3 neutral = %4</source>
   <translation>全盘：%b %1 + %w %2 + 中立点 %3 = %4</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>%W's total: %1 + %2 komi + %4 for the handicap = %3</source>
   <translation>%W合计：%1 + 贴目 %2 + 让子补偿 %4 = %3</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>%W's total: %1 + %2 komi = %3</source>
   <translation>%W合计：%1 + 贴目 %2 = %3</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Area</source>
   <translation>数子法</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-area/area.c" />
   <source>Each side counts its stones and the empty points that it surrounds.</source>
   <translation>双方各自计算己方的棋子和围住的空点。</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>%1: %2 {point|points} + %3 {prisoner|prisoners} + %4 dead {stone|stones} = %5</source>
   <translation>%1：%2 目 + 提子 %3 + 死子 %4 = %5</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Surrounded in seki, but counted where this game was played: %1 {point|points}</source>
   <translation>双活中围住、但在对局所在平台计入的点：%1 目</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Surrounded in seki, and so neutral: %1 {point|points}</source>
   <translation>双活中围住的点，不计目：%1 个</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Whole board: %1 %b + %2 %w + %3 neutral + %4 living {stone|stones} = %5</source>
   <translation>全盘：%b %1 + %w %2 + 中立点 %3 + 活子 %4 = %5</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Territory</source>
   <translation>数目法</translation>
  </message>
  <message>
   <location filename="../plugins/scorer-territory/territory.c" />
   <source>Each side counts the empty points that it surrounds, and its prisoners.</source>
   <translation>双方各自计算围住的空点和提子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>Liberties</source>
   <translation>气</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>The empty points next to a stone, along the lines, are its liberties. Black on E5 has 4. White in the corner on A1 has only 2: A2 and B1. Play on one of those two.</source>
   <translation>沿线紧挨着棋子的空点，就是它的气。E5 的黑棋有 4 口气。角上 A1 的白棋只有 2 口：A2 和 B1。请下在其中一处。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>The White stone has 1 liberty left.</source>
   <translation>这颗白棋只剩 1 口气了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>White passes, to let you finish. Fill the last liberty, B1.</source>
   <translation>白方停一手，让你下完。请填上最后一口气 B1。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>A stone with no liberty is captured, and leaves the board.</source>
   <translation>没有气的棋子会被提掉，拿离棋盘。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/01-liberties.sgf" />
   <source>White passes, to let you finish. Fill the last liberty, A2.</source>
   <translation>白方停一手，让你下完。请填上最后一口气 A2。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>Capturing comes first</source>
   <translation>提子优先</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>C9 has no empty neighbour, so a Black stone there seems to have no liberty. But it is also the last liberty of the White stones on A9 and B9. Play C9.</source>
   <translation>C9 旁边没有空点，黑棋下在那里似乎没有气。但它也是 A9 和 B9 两颗白棋的最后一口气。请下在 C9。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>The two White stones come off first, which gives your stone a liberty on B9. That is why the move is not suicide.</source>
   <translation>两颗白棋先被拿走，你的棋子就有了 B9 这口气。所以这手棋不是自杀。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/02-capture-first.sgf" />
   <source>White joins the two stones to the others, and they are safe.</source>
   <translation>白方把这两子与其他棋子连上，它们安全了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>You are White. Black has just captured your stone on D6 by playing E6. Try to capture back at once on D6.</source>
   <translation>你是白方。黑方刚下在 E6，提掉了你在 D6 的棋子。试试马上在 D6 提回来。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>That would bring back the position before the capture, and could go on for ever. This is a ko, and the rule against any repeat is called superko. Make a threat first: put the Black stone on G3 in atari, at H3.</source>
   <translation>那样会回到提子前的局面，可以永远提下去。这就是劫，而禁止一切重复局面的规则叫禁全同。先找劫材：下在 H3，打吃 G3 的黑棋。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>That threatens to capture G3.</source>
   <translation>这手棋威胁要提掉 G3。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Black saves the stone. Now try D6 again.</source>
   <translation>黑方救出了这颗子。现在再试试 D6。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Now it is allowed: two more stones are on the board, so the position is a new one. And now it is Black who may not retake at once.</source>
   <translation>现在可以了：棋盘上多了两颗子，已经是新的局面。这回轮到黑方不能马上提回。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/03-ko.sgf" />
   <source>Black plays elsewhere too, though filling D6 would have ended the ko. Now try D6 again.</source>
   <translation>黑方也下在了别处，其实粘在 D6 就能消劫。现在再试试 D6。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>Suicide</source>
   <translation>自杀</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>White stones stand on all four sides of E5, and each has other liberties. Try to play on E5.</source>
   <translation>E5 的四面都是白棋，而且每颗都另有气。试试下在 E5。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>Your stone would have no liberty and would capture nothing. That is suicide, and is not allowed.</source>
   <translation>你的棋子会没有气，又提不了子。这就是自杀，是不允许的。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>The same holds for a group. Your stone on A1 has one liberty, B1. Try to play there.</source>
   <translation>一块棋也是如此。你在 A1 的棋子只有 B1 一口气。试试下在那里。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/04-suicide.sgf" />
   <source>The two stones together would have no liberty, so this is suicide too.</source>
   <translation>两颗子连在一起也没有气，所以同样是自杀。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>Atari</source>
   <translation>打吃</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>The White stone on E5 has two liberties, E4 and F5. Fill one of them.</source>
   <translation>E5 的白棋有两口气：E4 和 F5。请填上其中一口。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>White has one liberty left. That is atari: a threat to capture with the next move.</source>
   <translation>白棋只剩一口气了。这就是打吃：威胁下一手提子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>Now your own stone on E5 is in atari. Save it: add a stone on its last liberty, E4.</source>
   <translation>现在你在 E5 的棋子被打吃了。救救它：在它的最后一口气 E4 上长一子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <source>The two stones are one group, and it has three liberties.</source>
   <translation>两颗子连成一块棋，有三口气。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/05-atari.sgf" />
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White fills the last liberty, and your stone is gone.</source>
   <translation>白方填上最后一口气，你的棋子被提掉了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>A longer cycle</source>
   <translation>更长的循环</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>A position can also come back after more than two moves. Your stone on B1 is about to start such a cycle. Add a stone on A1.</source>
   <translation>局面也可能隔了不止两手才重现。你在 B1 的棋子即将引出这样的循环。请在 A1 再下一子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>Your two stones have one liberty, C1.</source>
   <translation>你的两颗子只有一口气：C1。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>White captures two, so this is no ordinary ko. The stone on C1 is in atari. Try to capture it on B1.</source>
   <translation>白方提了两子，所以这不是普通的劫。C1 的棋子正被打吃。试试在 B1 提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/06-superko.sgf" />
   <source>The board would be exactly as it was three moves ago. No position may come back, however long the cycle: this rule is called superko.</source>
   <translation>那样棋盘会与三手之前完全相同。无论循环多长，局面都不得重现：这条规则叫禁全同。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Two eyes</source>
   <translation>两只眼</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Your group in the lower left is surrounded, and holds three empty points: A1, B1 and C1. Split them into two separate eyes by playing in the middle.</source>
   <translation>你在左下角的棋被包围了，里面有三个空点：A1、B1 和 C1。请下在中间，把它们分成两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>A1 and C1 are two eyes.</source>
   <translation>A1 和 C1 是两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>White takes the middle point. You can no longer make two eyes, so the group will be captured.</source>
   <translation>白方占了中间的点。你再也做不出两只眼，这块棋会被吃掉。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Now you are White. To capture that group you must fill both A1 and C1. Try either.</source>
   <translation>现在你是白方。要提掉那块棋，必须把 A1 和 C1 都填上。任选一处试试。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/07-two-eyes.sgf" />
   <source>Black would still have the other eye, so your stone captures nothing. White can never fill both, and a group with two eyes lives for ever.</source>
   <translation>黑棋还有另一只眼，所以你这手提不了子。白方永远无法把两处都填上，有两只眼的棋永远是活的。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>A false eye</source>
   <translation>假眼</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>White seems to have two eyes, A1 and C1. But the stone on D1 is not joined to the others, as you hold the diagonal point D2. Put it in atari at E1.</source>
   <translation>白棋看似有 A1 和 C1 两只眼。但你占着斜角的 D2，D1 的棋子并没有与其他棋子连上。请在 E1 打吃它。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>To save that stone, White had to fill C1. It was a false eye. Only A1 is left: capture there.</source>
   <translation>为了救那颗子，白方只好填上 C1。原来那是假眼。现在只剩 A1 了：下在那里提子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/08-false-eye.sgf" />
   <source>An eye is real only if the stones around it cannot be put in atari separately.</source>
   <translation>只有周围的棋子不会被分别打吃，才是真眼。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>Your group at the lower edge and the three White stones inside it share two liberties, A1 and E1, and have no others. See what happens if you attack: play on one of them.</source>
   <translation>你在下边的棋和里面的三颗白棋共有 A1 和 E1 两口公气，此外都没有气。看看进攻会怎样：下在其中一处。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White is in atari, but so are you.</source>
   <translation>白棋被打吃了，可你也一样。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White captures first. Whoever fills a shared liberty loses stones.</source>
   <translation>白方先提子。谁填公气，谁就被吃。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White cannot attack either: you would capture four stones, and have room for two eyes. So leave A1 and E1 alone. Play elsewhere, or pass.</source>
   <translation>白方也不能进攻：否则你会提掉四子，有足够的空间做两只眼。所以别碰 A1 和 E1。请下在别处，或停一手。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>Both groups live without two eyes. This is seki, and the two shared points count for nobody.</source>
   <translation>两块棋都没有两只眼，却都活着。这就是双活，两口公气不归任何一方。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/09-seki.sgf" />
   <source>White captures your whole group.</source>
   <translation>白方提掉了你的整块棋。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>A ladder, and its breaker</source>
   <translation>征子与引征</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>The White stone on D4 has two liberties. Put it in atari at E4. When it runs, give atari again from in front, and drive it in a zigzag to the edge. This is a ladder.</source>
   <translation>D4 的白棋有两口气。请在 E4 打吃。它一逃，就再迎头打吃，沿之字形把它赶到边上。这就是征子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has two liberties again. Give atari so that it stays that way.</source>
   <translation>白棋又有两口气了。继续打吃，别让它的气变多。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has one liberty left. Capture.</source>
   <translation>白棋只剩一口气了。提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>At the edge there is nowhere left to turn, and the whole group is captured.</source>
   <translation>到了边上就无处可拐，整块棋都被提掉了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White cannot run any further, and the whole group is lost.</source>
   <translation>白棋再也逃不动了，整块棋都被吃掉。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White has three liberties now, and is out. Give atari from the other side.</source>
   <translation>白棋现在有三口气，逃出去了。要从另一边打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Now White chases you in the same way, but you have a stone on B2, in the ladder's path. Run from atari, starting on D3.</source>
   <translation>现在白方用同样的办法追你，但你在征子路线上的 B2 有一颗子。从 D3 开始，逃出打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Atari again. Run on, to C3.</source>
   <translation>又被打吃了。继续逃，下在 C3。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>Atari again. Run on, to C2.</source>
   <translation>又被打吃了。继续逃，下在 C2。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>You have joined the stone on B2 and have three liberties. A stone in the path is a ladder breaker. Before you start a ladder or run in one, follow its path.</source>
   <translation>你与 B2 的棋子连上了，有三口气。征子路线上的这种棋子叫引征子。征吃或逃征之前，先顺着路线算一算。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White captures the stones.</source>
   <translation>白方提掉了这些棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/10-ladder.sgf" />
   <source>White captures the stone.</source>
   <translation>白方提掉了这颗子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>A net</source>
   <translation>枷吃</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>You want to capture the White stone on D4. A ladder fails, because White has a breaker on G7. Do not give atari: block both ways out at once, on E5.</source>
   <translation>你想吃掉 D4 的白棋。白方在 G7 有引征子，所以征子不成立。不要打吃：下在 E5，同时封住两条出路。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White pushes at the net. Block on D6.</source>
   <translation>白棋往外冲。请在 D6 挡住。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White tries the other gap, and has one liberty. Capture on F4.</source>
   <translation>白棋又冲另一个缺口，只剩一口气了。请在 F4 提子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>A net needs no ladder, so no breaker can spoil it.</source>
   <translation>枷吃不靠征子，所以不怕引征。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>White is out, with three liberties.</source>
   <translation>白棋有三口气，逃出去了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/11-net.sgf" />
   <source>That starts a ladder, and it runs into G7.</source>
   <translation>这样就成了征子，会撞上 G7。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>A snapback</source>
   <translation>倒扑</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>The White stones on A2 and B2 have two liberties, and want to join the others at B1. Play on B1 yourself, even though White can capture you there.</source>
   <translation>A2 和 B2 的白棋有两口气，想在 B1 与其他棋子连上。请抢先下在 B1，哪怕白方能提掉你这颗子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>White captures one stone, but is left with one liberty. Play on B1 again.</source>
   <translation>白方提了一子，自己却只剩一口气。请再下在 B1。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>You gave one stone and took three. It is no ko, because the position is new. This is a snapback.</source>
   <translation>你弃一子，吃三子。局面是新的，所以不是劫。这就是倒扑。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/12-snapback.sgf" />
   <source>White joins up, and is safe.</source>
   <translation>白棋连上了，安全了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>A tiger's mouth</source>
   <translation>虎口</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>You are White. The three Black stones around E5 make a tiger's mouth. Step into it, and see: play on E5.</source>
   <translation>你是白方。E5 周围的三颗黑棋形成虎口。走进去看看：下在 E5。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>Your stone is in atari from the start.</source>
   <translation>你的棋子一落下就只有一口气。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>The mouth closes. A lone stone in a tiger's mouth is captured at once.</source>
   <translation>虎口合上了。单独一子落入虎口，马上就会被提掉。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>You are Black again. White threatens to cut your two stones apart at E5. Guard that point with a tiger's mouth: play F5 or E4.</source>
   <translation>你又是黑方了。白方想在 E5 切断你的两颗子。请用虎口护住这个点：下在 F5 或 E4。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>That is a tiger's mouth.</source>
   <translation>这就是虎口。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>White cuts anyway, and has one liberty. Capture on E4.</source>
   <translation>白方硬要切断，却只有一口气。请在 E4 提子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>A tiger's mouth connects your stones without filling the point between them.</source>
   <translation>有了虎口，不用填上中间的点也能连接棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>White cuts anyway, and has one liberty. Capture on F5.</source>
   <translation>白方硬要切断，却只有一口气。请在 F5 提子。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/13-tigers-mouth.sgf" />
   <source>That is a solid connection, and a sound move. But this card is about the other way.</source>
   <translation>这是粘，也是扎实的好棋。不过这张卡片讲的是另一种连法。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>Double atari</source>
   <translation>双打吃</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>The White stones on D5 and E6 each have two liberties, and share one of them. Find the move that puts both in atari.</source>
   <translation>D5 和 E6 的白棋各有两口气，其中一口是共用的。请找出同时打吃两子的一手。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>Both are in atari.</source>
   <translation>两子都被打吃了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White can save only one. Capture the other.</source>
   <translation>白方只能救一颗。提掉另一颗。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>A double atari wins one stone or the other.</source>
   <translation>双打吃总能吃到其中一边。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/14-double-atari.sgf" />
   <source>White joins the two stones.</source>
   <translation>白方把两颗子连上了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Dead stones</source>
   <translation>死子</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>The borders are closed, and White has passed. The White stone on A9 and your two on J1 and J2 are trapped, with no room for two eyes. Nobody needs to capture them. Pass.</source>
   <translation>边界都已封好，白方停了一手。A9 的白棋和你在 J1、J2 的两颗子都被困住了，没有空间做两只眼。谁都不必去提它们。请停一手。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Dead stones come off, and their points go to the side that surrounds them. Black has 45 points. White has 36 and the komi of 7.5. If players disagree about a group, they resume play and find out.</source>
   <translation>死子被拿走，它们占的点归包围它们的一方。黑方有 45 目。白方有 36 目，外加贴目 7.5。如果双方对某块棋的死活有分歧，就恢复对局，实战解决。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>Mark the groups on A9 and J1 as dead: click each, or press Enter on it. Then accept the count.</source>
   <translation>把 A9 和 J1 的棋标为死棋：逐一点击，或在上面按 Enter。然后确认计算结果。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/15-dead-stones.sgf" />
   <source>That captures it, but it was lost anyway. You could have passed.</source>
   <translation>这样是提掉了，但它本来就是死子。你可以直接停一手。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>Your score is your stones on the board, and the empty points that only you surround. You hold the left and White holds the right. E5 touches both sides, so it is neutral, but a stone on it is worth a point. Take it.</source>
   <translation>你的得分是盘上你的棋子，加上只被你围住的空点。你占左边，白方占右边。E5 与双方都相邻，是单官，但在那里下一子也能得一目。请占住它。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>White has nothing left to gain, and passes. Neither have you: pass.</source>
   <translation>白方已无利可图，停了一手。你也一样：请停一手。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>Black has 16 stones and 29 empty points: 45. White has 12 stones and 24 empty points, and gets a komi of 7.5 for playing second: 43.5. Black wins by 1.5. With E5, White would have won.</source>
   <translation>黑方有 16 颗子和 29 个空点，共 45。白方有 12 颗子和 24 个空点，因后下再得贴目 7.5，共 43.5。黑方胜 1.5 目。要是白方占到 E5，赢的就是白方了。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>No stones are dead. Accept the count.</source>
   <translation>没有死子。请确认计算结果。</translation>
  </message>
  <message>
   <location filename="../lessons/cards/16-the-count.sgf" />
   <source>White takes the neutral point, and with it the game.</source>
   <translation>白方占了单官，也就赢了这盘棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Capturing</source>
   <translation>吃子</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>First steps</source>
   <translation>入门</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>In Go, two players take turns to place a stone, and try to hold more of the board. You are Black. Stones go where the lines cross, and never move. Place one anywhere: click a point, or walk to it with the arrow keys and press Enter.</source>
   <translation>围棋由两人轮流落子，争取占据更多的地盘。你是黑方。棋子下在线的交叉点上，落下后不再移动。随便下一颗吧：点击一个点，或用方向键移过去再按 Enter。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>That is a move. Each point is named by its column's letter and its row's number, like E5 in the centre.</source>
   <translation>这就是一手棋。每个点用列的字母和行的数字来称呼，比如正中央的 E5。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>The empty points next to a stone, along the lines, are its liberties. The White stone on E5 has only one left: E4, just below it. Play there to capture it.</source>
   <translation>沿线紧挨着棋子的空点，就是它的气。E5 的白棋只剩一口气：正下方的 E4。下在那里，提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A stone with no liberty leaves the board.</source>
   <translation>没有气的棋子要拿离棋盘。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <location filename="../lessons/course/2-keys.sgf" />
   <source>White adds a stone, and gets away.</source>
   <translation>白方长出一子，逃走了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Stones that touch along a line are one group, and share their liberties. Diagonals do not count. Find the last liberty of the two White stones on D5 and E5, and capture them.</source>
   <translation>沿线相连的棋子是一块棋，气是共用的，斜向的不算。找出 D5 和 E5 两颗白棋的最后一口气，提掉它们。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A group is captured all at once.</source>
   <translation>一块棋是整块一起被提掉的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White adds a stone on the last liberty, and gets away.</source>
   <translation>白方在最后一口气上长出一子，逃走了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>At the edge, stones have fewer liberties. White has two stones on the right edge, J5 and J4, and one on C3. Only one of these groups can be captured now. Capture it.</source>
   <translation>边上的棋子气更少。白方在右边有 J5 和 J4 两颗子，在 C3 还有一颗。这两块棋中，现在只有一块能提。请提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Nothing lies beyond the edge, so four stones were enough.</source>
   <translation>边线之外没有气，所以四颗子就够了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>That stone had two liberties, so it is still there.</source>
   <translation>那颗子原有两口气，所以还在棋盘上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White can capture too. A group with one liberty left is in atari, like your stone on E5. Save it by adding a stone on that liberty.</source>
   <translation>白方也会提子。只剩一口气的棋就是被打吃了，比如你在 E5 的棋子。在那口气上长一子，救出它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Your two stones have three liberties, and are out of atari.</source>
   <translation>你的两颗子有三口气，不再被打吃了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Your stone on E1 is in atari, and running along the edge will not help. But the White stone next to it, on D1, is in atari too. Capture that one.</source>
   <translation>你在 E1 的棋子被打吃了，沿着边线逃也没用。但紧挨着它的 D1 白棋也正被打吃。提掉那颗子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>Capturing gave your stone a new liberty. That is the second way out of atari.</source>
   <translation>提子让你的棋子有了新的气。这是摆脱打吃的第二种办法。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>You still had only one liberty.</source>
   <translation>你仍然只有一口气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>White captures first.</source>
   <translation>白方先提子了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>One kind of move is not allowed. White stones stand on all four sides of E5. Try to play there.</source>
   <translation>有一种棋是不能下的。E5 的四面都是白棋。试试下在那里。</translation>
  </message>
  <message>
   <location filename="../lessons/course/1-capturing.sgf" />
   <source>A stone may not be left with no liberty, unless it captures something by that same move.</source>
   <translation>落子后不能没有气，除非这一手同时能提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Chasing stones</source>
   <translation>追吃棋子</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You are Black. This course takes you from your first games to about 10 kyu. It begins with the chase. A stone with two liberties can be put in atari from two sides, and it runs out by the other. White's stone on E2 has its liberties on F2 and E1. Drive it toward the edge.</source>
   <translation>你是黑方。本课程带你从最初几盘棋走到 10 级左右。先学追吃。有两口气的棋子可以从两边打吃，它会从另一边逃。E2 的白棋有 F2 和 E1 两口气。请把它赶向边线。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs to the edge, and has two liberties. Give atari again.</source>
   <translation>白棋逃到一路，有两口气。请再打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White has one liberty left. Capture the stones.</source>
   <translation>白棋只剩一口气了。请提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>The edge is a wall that works for you.</source>
   <translation>边线就是一堵帮你的墙。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You drove White away from the edge, into the open.</source>
   <translation>你把白棋从边线赶到了开阔的地方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is F2. The edge is a wall that works for you.</source>
   <translation>这样也行：白棋逃不掉。通常下在 F2。边线就是一堵帮你的墙。</translation>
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
   <translation>白棋逃走了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Away from the edge, drive a stone toward your own stones. White's stone on E5 has its liberties on F5 and E4. You have stones waiting on D3 and E3.</source>
   <translation>离边线远时，要把棋子赶向自己的棋。E5 的白棋的气在 F5 和 E4。你在 D3 和 E3 有子等着。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs into your stones, and has two liberties. Give atari again.</source>
   <translation>白棋撞上了你的棋，只有两口气。请再打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Before you give atari, picture where the stone will run.</source>
   <translation>打吃之前，先想想对方会往哪里逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is C4. Before you give atari, picture where the stone will run.</source>
   <translation>这样也行：白棋逃不掉。通常下在 C4。打吃之前，先想想对方会往哪里逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That works too: White cannot get away. The usual move is F4. Before you give atari, picture where the stone will run.</source>
   <translation>这样也行：白棋逃不掉。通常下在 F4。打吃之前，先想想对方会往哪里逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You drove White toward White's own stones.</source>
   <translation>你把白棋赶向了它自己的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White's two stones on E4 and E5 have their liberties on F4 and E3, and friends on G3 and G4. Give atari from the side where the friends are.</source>
   <translation>E4、E5 两颗白棋的气在 F4 和 E3，G3、G4 有它的援兵。请从援兵那一边打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White runs, but still has only one liberty. Capture the stones.</source>
   <translation>白棋逃了，但仍然只有一口气。请提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>An atari that also cuts is the strongest kind.</source>
   <translation>带断的打吃最有力。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White joins the stones on the right, and is safe.</source>
   <translation>白棋和右边的棋连上，安全了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>White's stones on D5 and F5 have two liberties each. Find the one move that puts both in atari.</source>
   <translation>D5 和 F5 的白棋各有两口气。请找出同时打吃两边的一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>That is a double atari. Look for it whenever two groups are short of liberties.</source>
   <translation>这就是双打吃。两块棋都气紧时，就要找找它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>One atari at a time lets White join the two stones.</source>
   <translation>一次只打吃一边，白方就把两子连上了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>You are White. A capture need not start with atari. Black's stones on D2 and E2 have three liberties, but only one of them leads anywhere. Close that way.</source>
   <translation>你是白方。吃子不一定从打吃开始。D2、E2 的黑棋有三口气，但只有一口是出路。请堵住它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black has only the edge left, and two liberties. Give atari.</source>
   <translation>黑棋只剩一路可走，有两口气。请打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black has one liberty left. Capture the stones.</source>
   <translation>黑棋只剩一口气了。请提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Block the way out first. The liberties on the edge can be filled later.</source>
   <translation>先堵出路。一路的气可以以后再紧。</translation>
  </message>
  <message>
   <location filename="../lessons/course/10-chasing.sgf" />
   <source>Black runs along the second line, toward the stone on H4.</source>
   <translation>黑棋沿二路逃向 H4 的子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Saving your stones</source>
   <translation>救出自己的棋</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You are Black. Your two stones on D4 and D5 have just two liberties, E4 and D3. Do not wait for the atari. You have friends on F4 and G4: join them.</source>
   <translation>你是黑方。你在 D4、D5 的两子只有 E4 和 D3 两口气。不要等到被打吃。F4、G4 有你的援兵，请连上它们。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Joined stones share their liberties, and now you have plenty.</source>
   <translation>连在一起的棋共用气，现在你的气很多了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You ran away from your friends, and White cuts you off from them.</source>
   <translation>你逃离了援兵，被白方切断了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Your stones are caught.</source>
   <translation>你的棋被吃住了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your stone on E4 is in atari. Before you run, count the liberties that you would have, and look at the stones around you: White's on D4, E5 and F4.</source>
   <translation>你在 E4 的子被打吃了。逃之前先数数能有几口气，再看看周围 D4、E5、F4 的白棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>The stone on F4 was in atari too. Capturing an attacker is often the best way out.</source>
   <translation>F4 的子也正被打吃。提掉进攻的子，往往是最好的出路。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Running gave you only two liberties. White saves F4 with another atari, and chases you to the edge.</source>
   <translation>逃了也只有两口气。白方一边打吃一边救出 F4，把你赶向边线。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White captures your stone.</source>
   <translation>白方提掉了你的子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your stones on E2 and E3 have two liberties, F2 and E1. Adding a stone does not always add liberties. Count for each point what you would have afterwards.</source>
   <translation>你在 E2、E3 的棋有 F2 和 E1 两口气。加一子不一定能长气。请数数下在每个点之后各有几口气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You join the stones on D1 and C1, and have four liberties.</source>
   <translation>你连上了 D1、C1 的子，有了四口气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That left you with one liberty. Putting your own stones in atari is called self-atari.</source>
   <translation>这样你只剩一口气。让自己的棋被打吃，叫作撞气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That saves your stones too. The usual move is E1. You join the stones on D1 and C1, and have four liberties.</source>
   <translation>这样也能救出你的棋。通常下在 E1。你连上了 D1、C1 的子，有了四口气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Two of your stones are in atari, on D6 and on G1. Only one of them can get away. Do not throw good stones after a lost one. Choose H1 (A) or D5 (B).</source>
   <translation>你在 D6 和 G1 的两颗子都被打吃，只有一颗逃得掉。不要为救不了的子再送子。请从 H1（A）、D5（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That one had room to run, and a friend on C4.</source>
   <translation>这颗子有地方逃，C4 还有援兵。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>Your two stones on the edge are still in atari, and now D6 is gone too.</source>
   <translation>你在一路的两子仍被打吃，现在 D6 也被提了。</translation>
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
   <translation>这一步只评判标有字母的点。请从中选一个。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>You are White. Your stone on E5 is nearly shut in, with liberties on E4 and F5. But Black's stone on F4 is short of liberties too. Run with a threat.</source>
   <translation>你是白方。你在 E5 的子快被围住了，气在 E4 和 F5。但 F4 的黑棋也气紧。请带着威胁逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/11-escaping.sgf" />
   <source>That is atari on F4, so Black has no time to shut you in.</source>
   <translation>这手打吃 F4，黑方来不及封住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are Black. In a ladder, every move is atari, and the runner never gets more than two liberties. Start one against White's stone on D4: play E4.</source>
   <translation>你是黑方。征子时步步打吃，逃的一方永远不超过两口气。来征 D4 的白棋：请下在 E4。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White has two liberties, C3 and D2. Stand in front of the running stones, so that they must turn.</source>
   <translation>白棋有 C3 和 D2 两口气。请迎头挡住，逼它拐弯。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White turns to the left. Stand in front again.</source>
   <translation>白棋向左拐。请再迎头挡住。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White turns down, and is near the edge. Go on.</source>
   <translation>白棋向下拐，快到边线了。请继续。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>之字形到边线就到头了。征子不利时千万别逃：每逃一步就多送一子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is A1. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>这样也行：白棋逃不掉。通常下在 A1。之字形到边线就到头了。征子不利时千万别逃：每逃一步就多送一子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <location filename="../lessons/course/14-connecting.sgf" />
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That makes it a ko, and you can do better.</source>
   <translation>这样会成劫，你有更好的下法。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is A2. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>这样也行：白棋逃不掉。通常下在 A2。之字形到边线就到头了。征子不利时千万别逃：每逃一步就多送一子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is C1. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>这样也行：白棋逃不掉。通常下在 C1。之字形到边线就到头了。征子不利时千万别逃：每逃一步就多送一子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>That works too: White cannot get away. The usual move is D2. The zigzag ends at the edge. Never run from a ladder that works: each step loses one more stone.</source>
   <translation>这样也行：白棋逃不掉。通常下在 D2。之字形到边线就到头了。征子不利时千万别逃：每逃一步就多送一子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>A stone in the path of a ladder breaks it. White's stone on E5 can be chased toward the lower right or the upper left, and White has another stone on G3. Choose E4 (A) or D5 (B).</source>
   <translation>征子的路上有子，征子就不成立。E5 的白棋可以往右下赶，也可以往左上赶，而白方在 G3 还有一子。请从 E4（A）、D5（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White runs toward the upper left, where no help waits. Stand in front of the stones.</source>
   <translation>白棋逃向没有援兵的左上。请迎头挡住。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder runs to the edge, and White is caught. Follow the path in your head before you start.</source>
   <translation>一直征到边线，白棋被吃住了。动手之前，先在心里把路线走一遍。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder runs into G3, and White is out. That stone is a ladder breaker.</source>
   <translation>征子撞上了 G3，白棋逃了出去。这颗子起了引征的作用。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are White. Black has put your stone on E5 in atari, and hopes for a ladder. But you have a stone on G3, in its path. Run.</source>
   <translation>你是白方。黑方打吃你在 E5 的子，想征吃。但征子路上的 G3 有你的子。请逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>Black gives atari again. Keep running.</source>
   <translation>黑方又打吃。请继续逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>One more step joins your ladder breaker.</source>
   <translation>再走一步就能连上引征的子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are out, and the stones that chased you are full of cutting points. A ladder that fails is a disaster for the chaser.</source>
   <translation>你逃出来了，追你的棋到处是断点。征子不成，追的一方就崩溃了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>You are Black. A ladder also fails if the runner can put one of your stones in atari. White's G5 touches your stone on F5, and leaves it two liberties. Chase the stone on E5 the safe way. Choose E4 (A) or D5 (B).</source>
   <translation>你是黑方。如果逃的棋能打吃你的子，征子也不成立。白方的 G5 贴着你在 F5 的子，使它只有两口气。请从安全的方向追 E5 的子。请从 E4（A）、D5（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White must run toward the upper left, and your stones on that side all have liberties to spare.</source>
   <translation>白棋只能逃向左上，而你在那一边的子气都够。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>White's run put F5 in atari, and White captures it and is out.</source>
   <translation>白棋逃的同时打吃了 F5，提掉它就逃出去了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>On a larger board, follow the diagonal. White's stone on G7 can be chased toward the upper left or the lower right. White has stones on C6 and L3, and only one of them is in a ladder's path. Choose F7 (A) or G6 (B).</source>
   <translation>在大棋盘上，要顺着斜线看。G7 的白棋可以往左上赶，也可以往右下赶。白方在 C6 和 L3 有子，其中只有一颗在征子的路上。请从 F7（A）、G6（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>The ladder climbs through F8, E9 and D10, well clear of C6.</source>
   <translation>征子经过 F8、E9、D10 向上，离 C6 很远。</translation>
  </message>
  <message>
   <location filename="../lessons/course/12-ladders.sgf" />
   <source>This ladder goes down through H5, J4 and K3, and there it meets L3.</source>
   <translation>这个征子经过 H5、J4、K3 向下，在那里撞上 L3。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You are Black. White's stone on E5 has two ways out, F5 and E4, and any ladder would run into White's stones in the lower right. Do not give atari. Find one point that stands in front of both ways.</source>
   <translation>你是黑方。E5 的白棋有 F5 和 E4 两条出路，而征子都会撞上右下的白棋。不要打吃。请找一个同时挡在两条路前面的点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White tries one way out. Block it.</source>
   <translation>白棋从一边冲。请挡住。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White tries the other. Capture the stones.</source>
   <translation>白棋又从另一边冲。请提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>这就是枷吃。远处的子破坏不了它，所以能征也能枷时，要选枷。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is E3. That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>这样也行：白棋逃不掉。通常下在 E3。这就是枷吃。远处的子破坏不了它，所以能征也能枷时，要选枷。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>An atari only pushes White toward the stones in the lower right.</source>
   <translation>打吃只会把白棋赶向右下的子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is F4. That is a net. No stone far away can break it, so choose a net over a ladder when you have both.</source>
   <translation>这样也行：白棋逃不掉。通常下在 F4。这就是枷吃。远处的子破坏不了它，所以能征也能枷时，要选枷。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White's two stones on E5 and F5 cut yours apart. Their liberties are D5 and E4, and White has help in the lower left. Catch them in a net.</source>
   <translation>E5、F5 两颗白棋切断了你的棋。它们的气在 D5 和 E4，左下还有白方的援兵。请枷吃它们。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White is in atari, and the last way out leads nowhere. Cutting stones are the best ones to capture, since that joins all of yours.</source>
   <translation>白棋被打吃，最后一条路也走不通。吃棋筋最有价值，因为你的棋就全连上了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: White cannot get away. The usual move is D4. Cutting stones are the best ones to capture, since that joins all of yours.</source>
   <translation>这样也行：白棋逃不掉。通常下在 D4。吃棋筋最有价值，因为你的棋就全连上了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Sometimes the net needs an atari first. Drive White's stone on E5 down beside your wall on D3 and D4, and then look for the net.</source>
   <translation>有时要先打吃才能枷。请把 E5 的白棋往下赶到你 D3、D4 的墙边，再找枷的点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>White has two ways out, F4 and E3. Now cast the net.</source>
   <translation>白棋有 F4 和 E3 两条出路。现在请枷。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>Whichever way White pushes, you block with atari.</source>
   <translation>白棋无论往哪边冲，你都能挡住并打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You drove White away from your wall, into the open.</source>
   <translation>你把白棋从你的墙边赶到了开阔的地方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>You are White. Black's stone on E5 has its liberties on E6 and F5, and hopes to reach the stones in the upper right. Catch it.</source>
   <translation>你是白方。E5 的黑棋的气在 E6 和 F5，它想连上右上的子。请吃住它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>The net closes both ways at once.</source>
   <translation>一手枷同时封住两条路。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>An atari only pushes Black toward the stones in the upper right.</source>
   <translation>打吃只会把黑棋赶向右上的子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Black gets away.</source>
   <translation>黑棋逃走了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/13-nets.sgf" />
   <source>That works too: Black cannot get away. The usual move is F6. The net closes both ways at once.</source>
   <translation>这样也行：黑棋逃不掉。通常下在 F6。一手枷同时封住两条路。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You are Black. Two pairs of stones with a gap between them, like your D4 and E4 and your D6 and E6, are a bamboo joint. White has pushed into it at D5. Stay connected.</source>
   <translation>你是黑方。像你的 D4、E4 和 D6、E6 这样隔一路并排的两对子，叫作双。白方在 D5 冲了进来。请保持连接。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>A bamboo joint has two ways to connect, so it needs no move until White takes one.</source>
   <translation>双有两个连接点，白方占掉一个之前不用补。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White pushes through, and your stones are in two parts.</source>
   <translation>白棋冲了过去，你的棋被分成两块。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White's stone on E2 stands between your D2 and F2, and the way over the top is closed. Connect along the edge.</source>
   <translation>E2 的白棋隔在你的 D2 和 F2 之间，上面的路也不通。请从一路连接。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White tries to cut, but that stone has only one liberty. Capture it.</source>
   <translation>白方想断，但那颗子只有一口气。请提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>On the edge, a cutting stone runs out of liberties. This is called connecting underneath.</source>
   <translation>在一路，断的子气不够。这叫作渡过。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That connects too. The usual move is C1. On the edge, a cutting stone runs out of liberties. This is called connecting underneath.</source>
   <translation>这样也能连上。通常下在 C1。在一路，断的子气不够。这叫作渡过。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White keeps your stones apart.</source>
   <translation>白方把你的棋分开了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White goes down to the edge, and your stones are in two parts.</source>
   <translation>白棋立到一路，你的棋被分成两块。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Your stones on D3, E4 and F5 make a diagonal line with two cutting points, E3 and F4. Guard both with one move.</source>
   <translation>你在 D3、E4、F5 的子斜着排成一线，有 E3 和 F4 两个断点。请一手补住两处。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>Two tiger's mouths at once: a White stone on E3 or F4 would be in atari.</source>
   <translation>这是双虎：白棋下在 E3 或 F4 都会被打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You mended one cutting point, and White takes the other.</source>
   <translation>你补了一个断点，白方断了另一个。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White has cut at E2, between your D2 and E3. The best way to connect is to capture the stone that cuts.</source>
   <translation>白方在 E2 断开了你的 D2 和 E3。最好的连接就是吃掉断的那颗子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>White can only run to the edge. With the cutting stone caught, your stones are as good as joined.</source>
   <translation>白棋只能往一路逃。吃住了断的子，你的棋就等于连上了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>You are White. Your stones on D4 and F4 have two liberties each, and Black threatens a double atari. Take that point away.</source>
   <translation>你是白方。你在 D4 和 F4 的子各有两口气，黑方想双打吃。请抢先占住那个点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>The other side's best point is often yours too.</source>
   <translation>敌之要点，往往就是我之要点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That saves your stones too. The usual move is E4. The other side's best point is often yours too.</source>
   <translation>这样也能救出你的棋。通常下在 E4。敌之要点，往往就是我之要点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/14-connecting.sgf" />
   <source>That is a double atari, and you lose one of the stones.</source>
   <translation>这是双打吃，你要丢掉其中一子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are Black. Two stones that touch diagonally can be cut if you hold one of the two points between them. White has D5 and E4, and you have D4, with help on G5 and F7. Cut.</source>
   <translation>你是黑方。斜着相邻的两子，只要你占着它们之间两个点中的一个，就可以断。白方有 D5 和 E4，你有 D4，还有 G5、F7 接应。请断。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White now has two groups, and each needs eyes of its own.</source>
   <translation>白方现在有两块棋，各自都得做眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That only threatened to cut, and White is glad to connect. Never peep where you can cut.</source>
   <translation>这只是威胁要断，白方乐得粘上。能断的地方不要刺。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White connects, and has one strong group.</source>
   <translation>白方连上了，成了一块厚实的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are White. Your stone on E2 stands between Black's D2 and F2, but they are not cut yet. Stop Black from connecting underneath.</source>
   <translation>你是白方。你在 E2 的子隔在黑方的 D2 和 F2 之间，但还没有断开它们。请阻止黑棋渡过。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Going straight down to the edge is called a descent. Now Black has two groups, and each needs its own eyes.</source>
   <translation>径直向边线走叫作立。现在黑棋成了两块，各自都要做眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That cuts too. The usual move is E1. Going straight down to the edge is called a descent. Now Black has two groups, and each needs its own eyes.</source>
   <translation>这样也能断开。通常下在 E1。径直向边线走叫作立。现在黑棋成了两块，各自都要做眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Black connects underneath.</source>
   <translation>黑棋渡过了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>You are Black. White's stones on D5 and F5 are a one-point jump apart, and you have stones on both sides of them. Push into the gap from E6, and then cut.</source>
   <translation>你是黑方。D5 和 F5 的白棋是一间跳，两侧都有你的子。请从 E6 冲进空隙，然后断。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White blocks, and has two cutting points, D4 and F4.</source>
   <translation>白方挡住，但有 D4 和 F4 两个断点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Push, then cut. White could not guard both points.</source>
   <translation>这就是冲断。白方无法两处兼顾。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White's stones on D4 and F4 are a one-point jump apart. Your walls run from C2 to G2 and from C6 to G6, and touch neither of them. Play right between the two stones.</source>
   <translation>D4 和 F4 的白棋是一间跳。你的墙在 C2 到 G2 和 C6 到 G6，都没有贴着它们。请直接下在两子中间。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White gives atari from above. Save your stone.</source>
   <translation>白方从上面打吃。请救出你的子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White can mend only one of two cutting points. Take the other.</source>
   <translation>两个断点，白方只能补一个。请断另一个。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>A move between two stones is called a wedge. It works when you have help nearby.</source>
   <translation>下在两子中间叫作挖。附近有接应时才成立。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Now White cannot be cut.</source>
   <translation>现在白棋切不断了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White's stone on E2 is linked to F3 only diagonally. Cut it off and capture it.</source>
   <translation>E2 的白棋和 F3 只是斜着相邻。请断吃它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>White puts your cutting stone in atari, but you are a move ahead. Capture.</source>
   <translation>白方打吃你断的子，但你快一步。请提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>Count the liberties of both stones before you cut.</source>
   <translation>断之前，先数数双方的气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/15-cutting.sgf" />
   <source>That works too: White cannot get away. The usual move is E1. Count the liberties of both stones before you cut.</source>
   <translation>这样也行：白棋逃不掉。通常下在 E1。断之前，先数数双方的气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>Snapback</source>
   <translation>倒扑</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You are Black. A clever local move is called a tesuji, and many of them give up a stone. White's stones on E2 and F2 have two liberties, E1 and F1. Play where White would connect, although White can capture you there.</source>
   <translation>你是黑方。局部的巧手叫作手筋，很多手筋都要弃子。E2、F2 的白棋有 E1 和 F1 两口气。请下在白方想连接的地方，哪怕会被提掉。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>White takes one stone, and is left with one liberty. Capture.</source>
   <translation>白方提掉一子，自己却只剩一口气。请提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>One stone for three. It is no ko, because you take more than one stone back.</source>
   <translation>一子换三子。提回的不止一子，所以不是劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>An atari from that side just makes White connect.</source>
   <translation>从那边打吃，只会让白棋连上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>The same shape turns up in the centre. White's stones on E5 and F5 have their liberties on E4 and F4. Capture them.</source>
   <translation>同样的棋形在中腹也会出现。E5、F5 的白棋的气在 E4 和 F4。请吃掉它们。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Look for a snapback whenever stones have two liberties side by side.</source>
   <translation>一块棋的两口气紧挨着时，就找找倒扑。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Your stone on E1 is in atari. White's stones on E2 and F2 have two liberties, F1 and G2. Ask what would happen if White took your stone, before you save it.</source>
   <translation>你在 E1 的子被打吃。E2、F2 的白棋有 F1 和 G2 两口气。救它之前，先想想白方提掉它会怎样。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>Your stone needed no saving. It was the bait of a snapback.</source>
   <translation>你的子不用救，它正是倒扑的诱饵。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You saved one stone, and White's two run out to their friends.</source>
   <translation>你救了一子，两颗白棋却逃向了援兵。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You are White. Now see it coming. Your stones on D2 and E2 have their liberties on D1 and E1, and your friends are on F1 and G1. Save the two stones.</source>
   <translation>你是白方。这次要提前看出来。你在 D2、E2 的棋的气在 D1 和 E1，援兵在 F1、G1。请救出这两子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>You connect on the very point where Black would have given up a stone.</source>
   <translation>你正好粘在黑方想扑的点上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>That is self-atari, and Black captures three stones.</source>
   <translation>这是撞气，黑方提掉三子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/16-snapback.sgf" />
   <source>That is a snapback. If you take the stone at D1, Black takes three.</source>
   <translation>这是倒扑。你在 D1 提子，黑方就提回三子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Dead and living shapes</source>
   <translation>死形与活形</translation>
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
   <translation>你是黑方。一块棋里面的空点叫作眼位。直三的死活看谁先下，直四是活棋。你的眼位从 C1 到 F1，白方点在了 D1。请应对。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Four in a row have two middle points. White takes one and you take the other, so there is an eye on each side.</source>
   <translation>直四中间有两个点。白方占一个，你占另一个，两边就各有一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White has both middle points, and you can make only one eye.</source>
   <translation>中间两点都被白方占了，你只能做出一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Four points in a square are dead, even if their owner plays first. White had such a square in the lower left corner, and has played B2. That leaves A2, A1 and B1. Kill the group.</source>
   <translation>方四即使自己先下也是死棋。白棋在左下角是方四，刚下了 B2，剩下 A2、A1 和 B1。请杀棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Any move in a square of four leaves a bent three, and you take its middle.</source>
   <translation>方四不管下在哪里都剩下曲三，你点在中间就行。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White makes two eyes, and lives.</source>
   <translation>白方做出两只眼，活了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Many shapes have one vital point, which decides life and death. It is the point that touches the most others. Your eye space is a cross of five: E1, D2, E2, F2 and E3. Live.</source>
   <translation>很多棋形都有一个决定死活的要点，就是相邻空点最多的那个点。你的眼位是梅花五：E1、D2、E2、F2 和 E3。请做活。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>The centre of the cross divides it into four eyes.</source>
   <translation>占住十字的中心，就分出了四只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes the vital point, and you can make only one eye.</source>
   <translation>白方占了要点，你只能做出一只眼了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White's eye space is a square with a tail: D1, D2, E1 and E2, and then F1. It is called the bulky five. Kill the group.</source>
   <translation>白棋的眼位是方块带一个把：D1、D2、E1、E2，再加 F1。这叫刀把五。请杀棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>That point touches three others. However White plays now, there is only one eye.</source>
   <translation>这个点与三个空点相邻。现在白方怎么下都只有一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>White takes the vital point, and lives.</source>
   <translation>白方占了要点，活了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are White. Six points in a rectangle on the side are alive, if you answer. Yours run from D1 to F2, and Black has played E2.</source>
   <translation>你是白方。边上的板六只要应对就是活棋。你的眼位从 D1 到 F2，黑方点在了 E2。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Like four in a row, the rectangle has two middle points, and you need one of them.</source>
   <translation>和直四一样，板六中间也有两个点，你必须占到一个。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>Black has both middle points, and you can make only one eye.</source>
   <translation>中间两点都被黑方占了，你只能做出一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>You are Black. One shape of six points can be killed anywhere: the flower six. White's is the square of E1, F1, E2 and F2, with D2 and E3 added. Find its vital point.</source>
   <translation>你是黑方。六个点的眼位中，有一种在哪里都能杀：葡萄六。白棋的眼位是 E1、F1、E2、F2 的方块，再加 D2 和 E3。请找出要点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/17-eye-shapes.sgf" />
   <source>That point touches four others. Larger eye spaces with solid walls are nearly always alive.</source>
   <translation>这个点与四个空点相邻。眼位更大而且围墙没有毛病，几乎都是活棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Making life</source>
   <translation>做活</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are Black. To live, first try to make your eye space larger. Your five stones run from A2 to E2, and the edge under them is open at the right.</source>
   <translation>你是黑方。要做活，先试着扩大眼位。你的五颗子从 A2 到 E2，下面的一路右边还敞着。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>The descent gives you four in a row, from A1 to D1.</source>
   <translation>立下之后，从 A1 到 D1 就是直四。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>That made only three in a row, and White takes the middle.</source>
   <translation>这样只是直三，白方点在中间。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>That lives too. The usual move is E1. The descent gives you four in a row, from A1 to D1.</source>
   <translation>这样也能活。通常下在 E1。立下之后，从 A1 到 D1 就是直四。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>White bends around your stones, and your space is too small for two eyes.</source>
   <translation>白方扳了进来，你的眼位不够做两只眼了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>When the space cannot be made large enough, divide it. Your corner group has A3, A2, A1, B1 and C1. Make one eye at once, in a way that leaves room for a second.</source>
   <translation>眼位扩不够大时，就把它分开。你角上的棋有 A3、A2、A1、B1 和 C1。请先做出一只眼，同时给第二只眼留下余地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>C1 is one eye. White pushes in from above: make the other.</source>
   <translation>C1 是一只眼。白棋从上面挤进来，请做出另一只。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>The points next to the corner, like B1 and A2, are very often the vital ones.</source>
   <translation>像 B1、A2 这样紧挨角点的二一路，常常就是要点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now you cannot make two eyes.</source>
   <translation>现在你做不出两只眼了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Four points bent around the corner are not safe: White can make it a ko.</source>
   <translation>角上的曲四并不安全：白方可以做成劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Your stone on F1 is in atari. Your group on the second line also holds A1, B1 and C1. Decide what matters most.</source>
   <translation>你在 F1 的子被打吃。你二路上的棋还围着 A1、B1 和 C1。请判断什么最要紧。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>A1 and C1 are two eyes. White may have the one stone.</source>
   <translation>A1 和 C1 是两只眼。那一颗子可以送给白方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You saved one stone, and lost the whole group.</source>
   <translation>你救了一子，却丢了整块棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are White. Your eye space is D1, E1, F1, E2 and F2, and your stones on G1 and G2 are not joined to the rest. Find the vital point.</source>
   <translation>你是白方。你的眼位是 D1、E1、F1、E2 和 F2，而 G1、G2 的子还没和其他子连上。请找出要点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>D1 is one eye, and Black cannot stop a second.</source>
   <translation>D1 是一只眼，黑方阻止不了第二只。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You connected, but left a shape with a vital point, and Black takes it.</source>
   <translation>你连上了，但留下的棋形有要点，被黑方占了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>You are Black. You have one real eye, on D2. The other, on E3, depends on its four diagonal points: away from the edge, an eye is false if the other side holds two of them. White holds D4 already.</source>
   <translation>你是黑方。你在 D2 有一只真眼。E3 的眼要看它的四个眼角：不在边线上时，被对方占去两个就是假眼。白方已经占了 D4。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>Now three of the four are yours, and the eye is real.</source>
   <translation>现在四个眼角你有三个，这是真眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/18-living.sgf" />
   <source>White holds two diagonal points. E4 is in atari, and the eye is false.</source>
   <translation>白方占了两个眼角。E4 被打吃，这只眼成了假眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are Black. White has a real eye on F2, and hopes for another on E3. You hold one of its diagonal points, F4. Make that eye false.</source>
   <translation>你是黑方。白棋在 F2 有一只真眼，还想在 E3 再做一只。你已占了它的一个眼角 F4。请把它卡成假眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>E4 is in atari, and White could save it only by filling the eye.</source>
   <translation>E4 被打吃，白方要救它就只能自己填眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>To kill, first make the eye space smaller from outside, and then take the vital point. White's five stones run from A2 to E2, and the edge under them is open at the right.</source>
   <translation>杀棋要先从外面缩小眼位，再点要点。五颗白棋从 A2 到 E2，下面的一路右边还敞着。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White blocks, and has three in a row left. Finish it.</source>
   <translation>白方挡住，剩下直三。请完成杀棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>A move that bends around the other side's stones is a hane. A proverb says: there is death in the hane.</source>
   <translation>绕着对方棋子斜走的一手叫作扳。棋谚说：杀棋用扳。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now White cannot be killed.</source>
   <translation>现在杀不死白棋了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>That kills too. The usual move is E1. A move that bends around the other side's stones is a hane. A proverb says: there is death in the hane.</source>
   <translation>这样也能杀。通常下在 E1。绕着对方棋子斜走的一手叫作扳。棋谚说：杀棋用扳。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White makes four in a row, and lives.</source>
   <translation>白方做成直四，活了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>White's corner group has A3, A2, A1, B1 and C1. Kill it outright, with no ko.</source>
   <translation>角上的白棋有 A3、A2、A1、B1 和 C1。请净杀，不要打劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>First from outside, then the vital point. Try that order before any other.</source>
   <translation>先从外面缩，再点要点。先试这个次序。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>That kills too. The usual move is A3. First from outside, then the vital point. Try that order before any other.</source>
   <translation>这样也能杀。通常下在 A3。先从外面缩，再点要点。先试这个次序。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are White. Black's group on the lower side hopes for one eye on D1, and another around E2 and F2. It is open at both ends, C1 and G1. Only one of the two hanes kills.</source>
   <translation>你是白方。下边的黑棋想在 D1 做一只眼，在 E2、F2 一带再做一只。它两头的 C1 和 G1 都敞着。两个扳只有一个能杀。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>The hane takes away the eye on D1, and the rest makes only one.</source>
   <translation>这一扳破掉了 D1 的眼，其余地方只能做一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>Black makes a real eye on D1, and still has one on the right.</source>
   <translation>黑方在 D1 做出真眼，右边还有一只。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Now Black cannot be killed.</source>
   <translation>现在杀不死黑棋了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>You are Black. Sometimes nothing can be gained from outside, and you must start within. White's corner holds A1, B1, C1, B2 and C2, and the stone on A2 is not joined to the rest. Kill the group.</source>
   <translation>你是黑方。有时从外面占不到便宜，必须从里面动手。白棋的角围着 A1、B1、C1、B2 和 C2，而 A2 的子还没和其他子连上。请杀棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/19-killing.sgf" />
   <source>A stone put straight onto the vital point is called a placement.</source>
   <translation>直接下在要点上，叫作点眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>The ten keys</source>
   <translation>十个按键</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>The whole game can be played by keyboard, and by ear. The arrow keys walk the board, and Enter plays. F reads the stones around you, row by row. Use it to find the last liberty of the White stone on C3. Then type that point, its letter and its number, and press Enter.</source>
   <translation>整盘棋都可以只用键盘、靠耳朵来下。方向键在棋盘上移动，Enter 落子。F 逐行读出周围的棋子。用它找出 C3 处白方棋子的最后一口气，然后输入那个点的字母和数字，再按 Enter。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>A typed move is quicker than a walk. L tells the last move, and M repeats the last message.</source>
   <translation>输入着点比一步步移过去更快。L 说出上一手，M 重复上一条消息。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>V gives an overview of the board. D describes the group that you are on. U lists all the groups, and Enter in that list takes you to one. One White group is in atari. Find it, and capture it.</source>
   <translation>V 给出全局概览。D 描述你所在的那块棋。U 列出所有棋块，在列表中按 Enter 即可前往。白方有一块棋被打吃。找到它并提掉。</translation>
  </message>
  <message>
   <location filename="../lessons/course/2-keys.sgf" />
   <source>Those are the keys that matter most. F1 lists them, and all the others.</source>
   <translation>这些就是最重要的按键。F1 会列出它们以及其他所有按键。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are Black. A throw-in is a stone that you give up in order to spoil the other side's shape. White has one eye on A1, and hopes for a second from C1 and D1. The stone on E1 is not yet joined to the rest.</source>
   <translation>你是黑方。扑是为破坏对方棋形而送吃的一子。白棋在 A1 有一只眼，想用 C1、D1 做第二只。E1 的子还没和其他子连上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White captures, but D1 is a false eye: you can put E1 in atari whenever you like.</source>
   <translation>白方提了子，但 D1 是假眼：你随时可以打吃 E1。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The atari makes White connect, and C1 becomes a real eye.</source>
   <translation>打吃让白棋连上，C1 成了真眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are White. Black has one eye on D1, and hopes for a second from D3 and E3. You hold F4 and F2, on either side of Black's stone on F3. Kill the group.</source>
   <translation>你是白方。黑棋在 D1 有一只眼，想用 D3、E3 做第二只。F3 的黑棋两侧，F4 和 F2 都是你的子。请杀棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Black captures, but you hold two diagonal points of E3, so that eye is false.</source>
   <translation>黑方提了子，但 E3 的两个眼角是你的，所以是假眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The atari makes Black connect, and D3 becomes a real eye.</source>
   <translation>打吃让黑棋连上，D3 成了真眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>You are Black. Stones that are short of liberties cannot always connect. White's D2, E2 and E1 have two liberties, F2 and D1, and the stone on C1 has only B1 and D1. Give atari from outside.</source>
   <translation>你是黑方。气紧的棋不一定连得回去。白方的 D2、E2、E1 有 F2 和 D1 两口气，C1 的子也只有 B1 和 D1。请从外面打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White connects, but is still in atari. Capture the stones.</source>
   <translation>白棋连上了，但仍被打吃。请提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>This is called connect and die. White should have given up the three stones.</source>
   <translation>这叫作接不归。白方本该放弃那三子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>That works too: White cannot get away. The usual move is F2. If White then connects at D1, you capture at B1. This is called connect and die.</source>
   <translation>这样也行：白棋逃不掉。通常下在 F2。这时白方若在 D1 粘，你就在 B1 提。这叫作接不归。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White's four stones from D2 to F1 have three liberties: D1, E1 and G1. They hope to join C1 and B2. A throw-in takes away a liberty, and brings about connect and die.</source>
   <translation>从 D2 到 F1 的四颗白棋有 D1、E1、G1 三口气，想连上 C1 和 B2。扑可以紧掉一口气，造成接不归。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>White captures, and has filled one of those liberties. Now give atari from outside.</source>
   <translation>白方提子，自己填掉了一口气。现在请从外面打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>The stone that you gave up won you the one move that you needed.</source>
   <translation>弃掉的一子，为你争到了所需的一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>That works too: White cannot get away. The usual move is G1. The stone that you gave up won you the one move that you needed.</source>
   <translation>这样也行：白棋逃不掉。通常下在 G1。弃掉的一子，为你争到了所需的一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/20-throw-in.sgf" />
   <source>Without the throw-in, White has time to connect.</source>
   <translation>不先扑，白方就来得及连上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You are Black. In a capturing race, two groups without eyes surround each other. Yours, from D1 to D3, has three liberties on its left. White's, from E1 to E3, has three on its right. With equal liberties, whoever plays first wins.</source>
   <translation>你是黑方。对杀是两块没有眼的棋互相包围。你从 D1 到 D3 的棋在左边有三口气，E1 到 E3 的白棋在右边有三口气。气数相同时，先下的一方获胜。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>White has two liberties to your three. Keep filling, and you capture one move ahead.</source>
   <translation>白棋两气，你三气。继续紧气，你就快一气提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Now you cannot win the race.</source>
   <translation>现在你赢不了对杀了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Your stones from D1 to D3 and White's five beside them have two outside liberties each, and share one more, E1. White's outside liberties are G1 and G2. The order matters.</source>
   <translation>你从 D1 到 D3 的棋和旁边的五颗白棋各有两口外气，还有一口公气 E1。白棋的外气是 G1 和 G2。次序很重要。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>White fills one of yours. Go on.</source>
   <translation>白方也紧你一气。请继续。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Fill the outside liberties first, and the shared ones last.</source>
   <translation>先紧外气，最后紧公气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>The shared liberty was your own too. Now White is a move ahead.</source>
   <translation>公气也是你自己的气。现在白方快一气了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Count before you start. Your stones from D3 to E1 have two liberties, C3 and D4. White's from F1 to F3 have three. If you are behind, look for a move that gains more than one liberty.</source>
   <translation>动手前先数气。你从 D3 到 E1 的棋有 C3 和 D4 两口气，F1 到 F3 的白棋有三口。气不够时，要找能长出不止一口气的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You went from two liberties to four. Now it is three against three, and your move.</source>
   <translation>你从两气长到了四气。现在是三气对三气，轮到你下。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You stay a move ahead to the end.</source>
   <translation>你始终快一气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You were a liberty behind, and White wins by one move.</source>
   <translation>你少一口气，白方快一气获胜。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>You are White. Your four stones have their liberties on C1 and D1. Black's four, from E3 to F1, have theirs on E1 and G1. Give atari with a stone that cannot be captured.</source>
   <translation>你是白方。你的四颗子的气在 C1 和 D1。从 E3 到 F1 的四颗黑棋的气在 E1 和 G1。请用不会被提掉的子打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Black puts you in atari, but it is your move. Capture.</source>
   <translation>黑方打吃你，但轮到你下。请提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Approach from the side where your own stones are strong.</source>
   <translation>要从自己棋强的一边紧气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/21-races.sgf" />
   <source>Your stone had only one liberty. Black captures it with atari, and wins the race.</source>
   <translation>你的子只有一口气。黑方提子同时打吃，赢了对杀。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You are Black. A race that you cannot win may still be a draw. Your stones from C1 to D3 share two liberties with White's, D1 and D2, and have no others. White has one more, on G2. Save your stones.</source>
   <translation>你是黑方。赢不了的对杀，也可能下成和局。你从 C1 到 D3 的棋与白棋有 D1、D2 两口公气，此外没有气。白棋在 G2 还多一口气。请救你的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Now whoever fills a shared liberty is captured. Both groups live, in seki.</source>
   <translation>现在谁紧公气谁就被提。两块棋成了双活。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>That is self-atari, and White captures.</source>
   <translation>这是撞气，白方提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White could afford to fill a shared liberty, thanks to G2. You are in atari.</source>
   <translation>白棋有 G2 这口气，所以敢紧公气。你被打吃了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Your stones from C1 to D3 and White's from E1 to F3 share D1 and D2, and have no other liberties. White has played far away, at C6. Do what is best for your stones.</source>
   <translation>你从 C1 到 D3 的棋和 E1 到 F3 的白棋共有 D1、D2，此外都没有气。白方下在了远处的 C6。请做对你的棋最有利的事。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>A seki needs no move. Leave it alone until the game ends.</source>
   <translation>双活不用补棋。一直留到终局就行。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White has three stones inside your group, on D1, D2 and E1. Your last liberties are D3, E2 and F1. White wants to grow those stones into a dead shape, and make you capture it. Live.</source>
   <translation>你的棋里面，D1、D2、E1 有三颗白棋。你剩下的气是 D3、E2 和 F1。白方想把这几子做成死形再让你提，也就是聚杀。请做活。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>It is seki. If White adds a stone now, you capture four in a bent row, and that is a living shape.</source>
   <translation>这是双活。白方再加一子，你提掉后就是曲四，那是活形。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White makes a square of four, and can go on to the bulky five. You will get only one eye.</source>
   <translation>白方做成方四，还能走成刀把五。你只能得到一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Seki can also take away territory. White's group on the lower edge holds five points in a row, and you have stones on D1 and F1 among them. You cannot kill it, but you can leave it with nothing.</source>
   <translation>双活也能破空。下边的白棋围着一排五个点，其中 D1 和 F1 有你的子。你杀不死它，但能让它一目也没有。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>It is seki. If White gives atari, you capture first. Your three stones live, and White has no territory.</source>
   <translation>这是双活。白方打吃，你就先提子。你的三子活了，白方没有空。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>White makes two eyes, and your stones inside are dead.</source>
   <translation>白方做出两只眼，你在里面的子死了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You are White. Your group on the second line holds the five points from A1 to E1, and Black has stones on B1 and D1. Do not settle for seki.</source>
   <translation>你是白方。你二路上的棋围着 A1 到 E1 五个点，B1 和 D1 有黑棋。不要满足于双活。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>You have an eye on each side, and both Black stones are dead.</source>
   <translation>你两边各有一只眼，两颗黑棋都死了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/22-seki.sgf" />
   <source>Black makes it seki. You live, but with no territory.</source>
   <translation>黑方做成了双活。你活了，但没有空。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Fighting a ko</source>
   <translation>打劫</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You are Black. A ko is better than dying. White has played B1, inside your corner group, which has only A2, A1 and C1 left. Find the move that keeps your hopes alive.</source>
   <translation>你是黑方。打劫总比净死好。白方点在你角里的 B1，你只剩 A2、A1 和 C1。请找出还有希望的一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes your stone, and it is a ko. If you win it, you live.</source>
   <translation>白方提子，成了劫。打赢这个劫，你就活了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has taken the ko at A2, and your six stones in the lower left are in atari. You need a ko threat: a move that will cost White more than the ko is worth, unless White answers. White's group at the top has four in a row, from E9 to H9. Choose J3 (A) or F9 (B).</source>
   <translation>白方在 A2 提劫，你左下的六子被打吃。你需要劫材：白方不应，损失就比这个劫还大的一手。上边的白棋是从 E9 到 H9 的直四。请从 J3（A）、F9（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You threatened to kill eight stones, so White answers. Now take the ko back at A1.</source>
   <translation>你威胁要杀八颗子，白方只好应。现在请在 A1 提回劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>Now White needs a threat. Count the threats of both sides before you start a ko.</source>
   <translation>现在轮到白方找劫材了。开劫之前，先数数双方的劫材。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That threatened only a few points. White ignores it, and ends the ko by capturing your group.</source>
   <translation>这只威胁到几目棋。白方不应，提掉你的棋消劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You have taken the ko back, and White has played J4 as a threat, to push into your area on the right. Compare that with the life of your group in the lower left, where White's B1 is in atari. Choose C1 (A) or J5 (B).</source>
   <translation>你提回了劫，白方在 J4 找劫，要冲进你右边的空。请把它和你左下那块棋的死活比一比，那里白方的 B1 正被打吃。请从 C1（A）、J5（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You end the ko, and your group lives. Answer a threat only if it is larger than the ko.</source>
   <translation>你消了劫，棋活了。劫材比劫大时才应。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>You saved a few points, and White takes the ko again. Your group is back in atari.</source>
   <translation>你保住了几目，白方却又提劫。你的棋再次被打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has a rectangle of six in the corner, from A1 to C2, and one outside liberty, on E2. On the side that shape would be alive. In the corner you can make a ko. Start next to the corner point.</source>
   <translation>白棋在角上是从 A1 到 C2 的板六，有 E2 一口外气。这个棋形在边上是活的，在角上却能做成劫。请从角点旁边动手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes the other middle point. Stop White from making an eye on C2.</source>
   <translation>白方占了另一个中点。请阻止白方在 C2 做眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White throws in a stone, and your two are in atari. Capture.</source>
   <translation>白方扑进一子，你的两子被打吃。请提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>That was a ko capture for the life of the group. White needs a threat before taking back.</source>
   <translation>你提的是关系整块棋死活的劫。白方要先找劫材才能提回。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White has the same rectangle, from A1 to C2, but no outside liberty. A ko can be lost, so never settle for one when there is a sure way. Kill the group outright.</source>
   <translation>白棋还是从 A1 到 C2 的板六，但没有外气。劫是可能打输的，有稳妥的办法就不要打劫。请净杀。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White takes the other middle point. Use White's shortage of liberties.</source>
   <translation>白方占了另一个中点。请利用白棋气紧的弱点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/23-ko-fights.sgf" />
   <source>White cannot make two eyes now, and there is no ko.</source>
   <translation>现在白棋做不出两只眼，也没有劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>Opening on 9 by 9</source>
   <translation>9 路布局</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The whole game</source>
   <translation>全局</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are Black. On 9 by 9, one stone near the centre reaches every corner, and a stone near the edge reaches almost nothing. Open the game. Choose B2 (A), E2 (B), E5 (C) or F6 (D).</source>
   <translation>你是黑方。在 9 路棋盘上，靠近中央的一子能照应每个角，靠近边线的子几乎照应不到什么。请下第一手。请从 B2（A）、E2（B）、E5（C）、F6（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The centre point is close to every fight that can start.</source>
   <translation>天元离任何可能发生的战斗都很近。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>On the fourth line from two edges, it claims a corner and still faces the centre.</source>
   <translation>离两条边都是四路，既占角，又面向中央。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>Your stone holds a point or two, while White faces the whole board.</source>
   <translation>你的子只占一两目，白棋却面向全盘。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>The second line is too low this early. White takes the centre and presses you down.</source>
   <translation>这么早下二路太低了。白方会占据中央，把你压低。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You hold the centre with E5, and White has played E3 to settle on the lower side. Limit that stone, and start to mark out a side of your own. Choose G4 (A), E6 (B) or H2 (C).</source>
   <translation>你以 E5 占据中央，白方下在 E3，想在下边立足。请限制这颗子，同时开始经营自己的一边。请从 G4（A）、E6（B）、H2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>It stops White from spreading to the right, and works with E5 to claim the right side.</source>
   <translation>这手阻止白棋向右发展，又与 E5 配合占住右边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That is too deep in the corner. It surrounds almost nothing.</source>
   <translation>这手在角里太深了，几乎围不到什么。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That stays too close to E5, and claims nothing new. White spreads out along the lower side.</source>
   <translation>这手离 E5 太近，没有占到新地方。白棋会沿下边展开。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>White has E3 and now C4, and wants to move up the left side. You have E5 and G4. Think of where the border between you will run. Choose F5 (A), H2 (B) or C5 (C).</source>
   <translation>白方有了 E3，又下了 C4，想沿左边向上发展。你有 E5 和 G4。请想想双方的边界会划在哪里。请从 F5（A）、H2（B）、C5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You stand in White's way, so the whole top can become yours.</source>
   <translation>你挡住了白棋的去路，整个上边都可能成为你的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>E5 and G4 were safe already. White walks up the left side.</source>
   <translation>E5 和 G4 本来就安全。白棋会沿左边向上走。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That takes a few points in one corner, and White takes many more at the top left.</source>
   <translation>你在一个角得了几目，白方在左上得到的多得多。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are White. Your stones on D4 and D6 face the left side, and Black's on F4 and F6 face the right. Black has just played E7, heading for the top left corner. Choose C5 (A), D7 (B) or G8 (C).</source>
   <translation>你是白方。你在 D4、D6 的子面向左边，F4、F6 的黑棋面向右边。黑方刚下了 E7，奔向左上角。请从 C5（A）、D7（B）、G8（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You block, and the left side stays yours. A small board is won by such borders.</source>
   <translation>挡住，左边就还是你的。小棋盘的胜负就在这样的边界上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That adds a stone where you were safe, and leaves the top left corner open.</source>
   <translation>这手补在本来就安全的地方，左上角还敞着。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>One stone behind Black's lines has a hard life, and your own corner is still open.</source>
   <translation>黑阵后方的孤子很难活，而你自己的角还敞着。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You are White. Black has played D8, bending around your stone on D7. A move that bends around a touching stone is called a hane. Keep as much of the left side as you safely can. Choose B7 (A), C5 (B) or C8 (C).</source>
   <translation>你是白方。黑方下在 D8，绕住你在 D7 的子。绕着紧贴的棋子斜走叫作扳。请在安全的前提下尽量多守住左边。请从 B7（A）、C5（B）、C8（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>You block with a hane of your own. Give way only when a block would be captured.</source>
   <translation>你也用扳挡住。只有挡的子会被吃时才退让。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That gives way too far, and Black walks into the corner.</source>
   <translation>退得太多了，黑棋会走进角里。</translation>
  </message>
  <message>
   <location filename="../lessons/course/24-opening-9.sgf" />
   <source>That does not stop Black, who walks into the corner.</source>
   <translation>这手挡不住黑棋，它会走进角里。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Good shape</source>
   <translation>好形</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are Black. Stones have good shape when each one does a lot of work. White has played E4, touching your stone on D4. When stones touch, answer closely: bend around the other stone with a hane, or extend straight from your own. Choose B4 (A), C2 (B), D5 (C) or E3 (D).</source>
   <translation>你是黑方。每颗子都很有效率，就是好形。白方下在 E4，靠住你在 D4 的子。棋子接触时要就近应：扳住对方的子，或者从自己的子直着长出。请从 B4（A）、C2（B）、D5（C）、E3（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The hane takes a liberty from E4, and guards the corner.</source>
   <translation>扳紧了 E4 一口气，又守住了角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Extending gives your stones five liberties, and leaves nothing to cut.</source>
   <translation>长出后你有五口气，也没有断点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That is too far from the fight. White bends around D4 and takes its liberties.</source>
   <translation>这手离战斗太远。白方会扳住 D4，紧它的气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>Your stones on F4 and G4 stand side by side with White's on F3 and G3. A proverb says: play hane at the head of two stones. Choose F2 (A), H3 (B) or F5 (C).</source>
   <translation>你在 F4、G4 的子和 F3、G3 的白棋并排而立。棋谚说：二子头必扳。请从 F2（A）、H3（B）、F5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The two White stones have just two liberties left, both on the second line, and are cut off from K4.</source>
   <translation>两颗白棋只剩二路的两口气，还和 K4 分开了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That adds a stone where you were strong, and lets White get ahead along the third line.</source>
   <translation>这手补在本来就强的地方，让白棋沿三路抢先出头。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>From below you push White toward the stone on K4, where White wants to go.</source>
   <translation>从下面走，正好把白棋推向它想去的 K4。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are White. Now take the other side. Your stones on F3 and G3 are about to be hit on the head. Get ahead of Black's F4 and G4 first. Choose H3 (A), F2 (B) or G2 (C).</source>
   <translation>你是白方。现在换到另一方。你在 F3、G3 的子就要被扳头了。请抢先走到黑方 F4、G4 的前面。请从 H3（A）、F2（B）、G2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>One step ahead, your stones have more liberties and reach toward K4.</source>
   <translation>领先一步，你的气更多，也靠近了 K4。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>That turns toward the edge, and Black can still hit your stones on the head.</source>
   <translation>这手拐向边线，黑方仍然可以扳你的头。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are White. Black has just played D3. Your stones on E4 and F3 touch only diagonally, and Black could cut between them. Mend that. Choose E2 (A), F4 (B) or G4 (C).</source>
   <translation>你是白方。黑方刚下了 D3。你在 E4 和 F3 的子只是斜着相邻，黑方可以从中间断。请补好。请从 E2（A）、F4（B）、G4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The solid connection leaves no weakness at all.</source>
   <translation>实粘不留任何弱点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>A tiger's mouth: a Black stone on F4 would be in atari at once. It also reaches a step further.</source>
   <translation>这是虎：黑棋下在 F4 立刻被打吃。而且还多走出了一步。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Black cuts, and your stones are in two weak parts.</source>
   <translation>黑方一断，你的棋成了两块弱棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>You are Black. Your stone on G3 stands between White's on E3 and J3, and should head for the centre. Find a step that is both quick and hard to cut. Choose G2 (A), G4 (B) or G5 (C).</source>
   <translation>你是黑方。你在 G3 的子夹在 E3、J3 的白棋之间，应该向中腹出头。请找出又快又不易被断的走法。请从 G2（A）、G4（B）、G5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>The one-point jump skips one point in a straight line. It is twice as fast as a solid step, and seldom wrong.</source>
   <translation>一间跳是沿直线隔一路走。它比长快一倍，所谓单关无恶手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That is safe from a cut, but so slow that White can get in front of you.</source>
   <translation>这样不怕断，但太慢了，白棋可以抢到你前面。</translation>
  </message>
  <message>
   <location filename="../lessons/course/25-good-shape.sgf" />
   <source>There is no room for two eyes between the White stones, so you must go up.</source>
   <translation>两颗白棋之间做不出两只眼，你必须向上走。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Bad shape</source>
   <translation>愚形</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You are Black. Three stones in an L, with the fourth point of their square empty, make an empty triangle. The third stone adds just one liberty, and goes nowhere. Develop your stones on F3 and F4 without making one. Choose F6 (A), G3 (B) or G4 (C).</source>
   <translation>你是黑方。三颗子排成直角，方块的第四个点空着，就是空三角。第三颗子只多一口气，也没有走出去。请发展你在 F3、F4 的棋，不要走成空三角。请从 F6（A）、G3（B）、G4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>The jump takes your stones toward the centre, and every stone works.</source>
   <translation>跳向中腹，每颗子都有效率。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That is an empty triangle, with G4 as its empty point. You have spent a move and hardly gained anything.</source>
   <translation>这是空三角，空着的点是 G4。花了一手，几乎没有收获。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That is an empty triangle, with G3 as its empty point. You have spent a move and hardly gained anything.</source>
   <translation>这是空三角，空着的点是 G3。花了一手，几乎没有收获。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>The worst shape is to have your stones split by a line of the other side's. White has played H4, aiming at the gap between your G3 and G5. Such a move is called a peep. Choose H3 (A), G4 (B) or H5 (C).</source>
   <translation>最坏的棋形是被对方穿开的裂形。白方下在 H4，瞄着你 G3 和 G5 之间的空隙。这样的棋叫作刺。请从 H3（A）、G4（B）、H5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You connect, and your three stones are one strong line. It is nearly always right to connect against a peep.</source>
   <translation>粘上之后，三颗子连成坚实的一线。对方刺，粘上几乎总是对的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>White pushes through, and your stones on the third line are cut off.</source>
   <translation>白棋冲了过去，你三路的子被断开了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>White pushes through, and your stone on G3 is cut off.</source>
   <translation>白棋冲了过去，你在 G3 的子被断开了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Now give White that bad shape. White's stones on F3 and H3 have a gap between them, and your line of stones ends at G4, just above it. Choose F4 (A), G3 (B) or G7 (C).</source>
   <translation>现在让白棋走成裂形。F3 和 H3 的白棋之间有空隙，你的一排子正好到它上方的 G4。请从 F4（A）、G3（B）、G7（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>You drive through the gap. Both White stones lose a liberty, and H3 is in trouble.</source>
   <translation>你冲穿了空隙。两颗白棋各少一口气，H3 很危险。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That leaves the gap alone, and White can still connect on G3.</source>
   <translation>这手没有动那个空隙，白方仍然可以在 G3 连接。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Your line was strong enough already, and White can still connect on G3.</source>
   <translation>你这排子本来就够强，白方仍然可以在 G3 连接。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Your group in the lower left corner is alive, and has crawled along the second line as far as F2. Each further step gains you one point, and gives White one more stone in a wall that faces the whole board. Choose L8 (A), G2 (B) or H2 (C).</source>
   <translation>你左下角的棋已经活了，沿二路爬到了 F2。再爬一步只多一目，白方面向全盘的墙却多一颗子。请从 L8（A）、G2（B）、H2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>Once a group is alive, stop crawling and take a large point. The second line is called the line of defeat.</source>
   <translation>活了就别再爬，去占大场。二路被称为失败线。</translation>
  </message>
  <message>
   <location filename="../lessons/course/26-bad-shape.sgf" />
   <source>That gains little on the second line, and leaves the open sides to White.</source>
   <translation>在二路所得很少，还把空着的边让给了白方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Opening on 13 by 13</source>
   <translation>13 路布局</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You are Black. On 13 by 13 the centre is too far from the corners to hold them. You have K10, and White has D4. Two corners are still empty. Choose D10 (A), G2 (B), G7 (C) or K4 (D).</source>
   <translation>你是黑方。在 13 路棋盘上，中央离角太远，管不到角。你有 K10，白方有 D4。还有两个空角。请从 D10（A）、G2（B）、G7（C）、K4（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Empty corners come first, as two edges help you to surround them.</source>
   <translation>先占空角，因为有两条边帮你围空。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>A stone in the centre surrounds nothing yet, and White takes another corner.</source>
   <translation>中央的子还围不到什么，白方会再占一个角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>The second line is too low, and a side is worth less than a corner.</source>
   <translation>二路太低，而且边的价值不如角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>Every corner has a stone: yours are on K10 and L4, and White's on D4 and D10. Next, enclose a corner of your own with a second stone, or approach one of White's. Choose F3 (A), J3 (B), L5 (C) or M2 (D).</source>
   <translation>每个角都有子了：你的在 K10 和 L4，白方的在 D4 和 D10。接下来，再加一子守自己的角，或者去挂白方的角。请从 F3（A）、J3（B）、L5（C）、M2（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>With L4 it makes a corner enclosure: two stones that hold about ten points.</source>
   <translation>这手与 L4 构成守角：两颗子守住十目左右。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>An approach keeps White from enclosing the corner, and starts your lower side.</source>
   <translation>挂角不让白方守角，也开始经营你的下边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Stones that touch each other cover too little ground in the opening.</source>
   <translation>布局时棋子紧挨着，控制的范围太小。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>After the corners come the sides. Your lower right corner is enclosed by L4 and J3. The top side, between White's D10 and your K10, is still open. Choose K5 (A), L2 (B) or G11 (C).</source>
   <translation>角之后是边。你的右下角已由 L4、J3 守住。白方的 D10 和你的 K10 之间的上边还空着。请从 K5（A）、L2（B）、G11（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>An extension along the third line takes the side that both players wanted.</source>
   <translation>沿三路拆边，占到了双方都想要的地方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>That corner was yours already. White takes the top side.</source>
   <translation>那个角本来就是你的。白方会占上边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>A stone on the fourth line does not own the corner under it. White has come in at L3, under your K4. Do not try to kill it. Block it, and build a wall that faces your widest side. Choose J5 (A), L4 (B) or M4 (C).</source>
   <translation>四路的子并没有占住它下面的角。白方点进了你 K4 下面的 L3。不要想杀它。请挡住，筑起面向你最宽一边的墙。请从 J5（A）、L4（B）、M4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You shut White out of the right side, and your wall will face K10.</source>
   <translation>你把白棋挡在右边之外，你的墙将面向 K10。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That blocks nothing, so White can move out along either side.</source>
   <translation>这手哪边也没挡住，白棋往两边都能走。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is too low. White pushes out above it, or along the lower side.</source>
   <translation>太低了。白棋会从它上面或沿下边冲出。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You approached White's D10 with F11, and White has played H11 on its other side. That is a pincer: it leaves you no room to extend. Find room somewhere else. Choose C11 (A), F9 (B) or F12 (C).</source>
   <translation>你用 F11 挂白方的 D10，白方在另一侧下了 H11。这叫夹击：你没有地方拆了。请到别处找出路。请从 C11（A）、F9（B）、F12（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You jump out to the centre, and keep White's two stones apart.</source>
   <translation>你跳向中腹，同时分开两颗白棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <source>You trade: White may have the outside, and you take the corner.</source>
   <translation>这是转换：外面给白方，你取角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/27-opening-13.sgf" />
   <location filename="../lessons/course/39-invading.sgf" />
   <source>There is no room for two eyes at the edge, and White can shut you in.</source>
   <translation>边上做不出两只眼，白方可以封住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Sente and gote</source>
   <translation>先手与后手</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>You are Black. A move that must be answered is sente: you get to choose again. One that needs no answer is gote. You can capture two stones at F6, or play the hane at F1, under White's wall. In the right order you get both. Choose F6 (A) or F1 (B).</source>
   <translation>你是黑方。对方必须应的棋是先手：接着还由你选点。不用应的棋是后手。你可以在 F6 提两子，也可以在白棋墙下的 F1 扳。次序对了，两处都是你的。请从 F6（A）、F1（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F1 is in atari. Connect at E1.</source>
   <translation>白方挡住，F1 被打吃。请在 E1 粘。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>You threatened to cut at G2, so White had to defend. It is still your turn: capture at F6.</source>
   <translation>你威胁在 G2 断，白方只好补。仍然轮到你：请在 F6 提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Play your sente moves first, and then the largest gote.</source>
   <translation>先走先手，再走最大的后手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>The capture was gote. Now the hane on the lower edge is White's, in sente.</source>
   <translation>提子是后手。现在下边的扳被白方先手走到了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>This time White has played the hane at E1, and connected at F1. Before you answer a move, ask what it threatens. Your stone on D1 has two liberties. The capture at F6 is worth four points. Choose D2 (A) or F6 (B).</source>
   <translation>这次是白方在 E1 扳，又在 F1 粘。应之前，先问问它威胁什么。你在 D1 的子有两口气。在 F6 提子值四目。请从 D2（A）、F6（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White threatened to cut at D2 and break into your corner, which is worth more than two stones.</source>
   <translation>白方威胁在 D2 断，破你的角，那比两颗子大。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White cuts and catches D1. You lose more than you took.</source>
   <translation>白方断吃 D1。你失去的比得到的多。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White has again played E1 and F1, but now you have one more stone, on C2. Ask again what White threatens. Choose F6 (A) or D2 (B).</source>
   <translation>白方又下了 E1 和 F1，但这次你在 C2 多一颗子。请再问问白方威胁什么。请从 F6（A）、D2（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>A White stone on D2 would be in atari at once. So White's move was gote, and you are free to capture.</source>
   <translation>白棋下在 D2 立刻被打吃。所以白方那手是后手，你可以放心提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>There was no threat. You answered from habit, and White saves the two stones.</source>
   <translation>本来没有威胁。你随手应了，白方救回了两子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>Do not follow the other player around the board. White has played H2, on the second line next to your lower right corner, where you have four stones. The whole top side is still open. Choose J2 (A) or G11 (B).</source>
   <translation>不要跟着对方走。白方下在二路的 H2，紧挨你有四颗子的右下角。整个上边还空着。请从 J2（A）、G11（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>White can take only a few points from your corner, so you take sente and play the larger move.</source>
   <translation>白方从你的角里只能拿走几目，所以你脱先去下更大的地方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/28-sente.sgf" />
   <source>That saves a few points, and hands the top side to White.</source>
   <translation>保住了几目，却把上边让给了白方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Closing the borders</source>
   <translation>收官定界</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>You are Black. The endgame begins when every group is safe. What is left is at the borders. Your wall runs from E1 to E9, with White's on its right. Look along yours for a gap. Choose E5 (A), B5 (B) or H5 (C).</source>
   <translation>你是黑方。每块棋都安全后，官子就开始了。剩下的事都在边界上。你的墙从 E1 到 E9，白方的墙在它右边。请沿着你的墙找找缺口。请从 E5（A）、B5（B）、H5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The wall is closed, and everything to its left is yours.</source>
   <translation>墙封好了，它的左边全是你的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A stone inside your own area gains nothing, and White pushes through the gap.</source>
   <translation>下在自己的空里毫无所得，白棋从缺口冲了进来。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A stone inside White's area cannot live, and White pushes through the gap.</source>
   <translation>下在白方空里的子活不了，白棋从缺口冲了进来。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The two walls stop at E2 and F2, one step short of the lower edge. Do not just go straight down. Play the hane at F1, under White's wall.</source>
   <translation>两道墙停在 E2 和 F2，离下边线还差一路。不要只是立下。请在白棋墙下的 F1 扳。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White blocks one point further back, and your stone on F1 is in atari. Choose E1 (A) or D1 (B).</source>
   <translation>白方退后一路挡住，你在 F1 的子被打吃。请从 E1（A）、D1（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Hane and connect: you have moved the border by a point. It is the most common endgame move of all.</source>
   <translation>这就是扳粘：你把边界推进了一目。它是最常见的官子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Now White has played the hane, at E1, under the end of your wall on E2. Stop it from going further. Choose C3 (A) or D1 (B).</source>
   <translation>这次白方在你的墙头 E2 下面的 E1 扳。请别让它再往里走。请从 C3（A）、D1（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Your block was atari, and White connects. Now look at the liberties of D1. Choose B8 (A), C2 (B) or D2 (C).</source>
   <translation>你挡的一手是打吃，白方粘上。现在请看看 D1 的气。请从 B8（A）、C2（B）、D2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>After a block on the edge, check for the cut behind it. Now there is none.</source>
   <translation>在一路挡住之后，要检查后面的断点。现在没有了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White cuts, and D1 is in atari with nowhere to run.</source>
   <translation>白方一断，D1 被打吃，无处可逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>That lets White crawl on along the edge, and each step costs you points.</source>
   <translation>这样白棋会沿一路继续爬，每爬一步你都损目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White's area in the lower right is open underneath: its stones on D3, F3 and H3 are all on the third line. You have a stone on the second line, at C2. Reach as far in as you can without being cut off. Choose C1 (A), D2 (B) or F1 (C).</source>
   <translation>白方右下的空下面漏风：D3、F3、H3 的子都在三路。你在二路的 C2 有子。请在不被断的前提下尽量深入。请从 C1（A）、D2（B）、F1（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>This long slide along the edge is the monkey jump. It stays linked to C2, and takes away many points.</source>
   <translation>这手一路大飞叫作仙鹤大伸腿。它和 C2 保持联络，又破掉很多目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>A single step is easy to block, and takes away much less.</source>
   <translation>只走一步很容易被挡住，破的空少得多。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>That only guards your own corner, and takes nothing from White.</source>
   <translation>这手只守了自己的角，没有破到白方的空。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>The last moves fill neutral points, and they fill liberties too. White has just played F1, next to your stones on E1 and E2. One neutral point is left, at F9. Count liberties before you take it. Choose D2 (A) or F9 (B).</source>
   <translation>最后几手收单官，同时也在紧气。白方刚下在 F1，紧挨你 E1、E2 的子。单官还剩 F9 一个。收它之前先数数气。请从 D2（A）、F9（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>Your two stones had only two liberties, and needed to connect. Check every cutting point before you pass.</source>
   <translation>你的两子只有两口气，必须连上。停一手之前，要检查每个断点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/29-endgame.sgf" />
   <source>White cuts with atari. If you run to D1, White captures three stones at C1.</source>
   <translation>白方断打。你逃到 D1，白方就在 C1 提掉三子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Win or lose, counting liberties is the skill that all of Go rests on. Restart to play again.</source>
   <translation>无论输赢，数气都是围棋最根本的功夫。选择“重来”可以再下一盘。</translation>
  </message>
  <message>
   <location filename="../lessons/course/3-capture-go.sgf" />
   <source>Time to play. In Capture Go, the first player to capture anything wins. You are Black, against the computer, and start with stones on D4 and E3. White has D3 and E4. Before each move, ask: is one of my groups in atari? Is one of White's?</source>
   <translation>来下一盘吧。在吃子棋中，先提到子的一方获胜。你是黑方，与电脑对弈，开局时在 D4 和 E3 有子，白方在 D3 和 E4 有子。每下一手前先问问自己：我有棋被打吃吗？白方有吗？</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Opening on 19 by 19</source>
   <translation>19 路布局</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are Black. The large board opens in the same order: corners, then enclosures and approaches, then sides. Count lines from the two nearest edges: Q16 is a 4-4 point, or star point, and R4 is a 3-4 point. The star point is quick and faces outward. The 3-4 point is closer to territory, and wants a second stone. You have both, and White has D4 and D16. Choose F3 (A), P3 (B), R5 (C) or S2 (D).</source>
   <translation>你是黑方。大棋盘的布局次序一样：先占角，再守角和挂角，然后占边。从最近的两条边数起，Q16 是四四，即星位，R4 是三四，即小目。星位速度快，面向外面。小目偏重实地，需要再补一手。这两个点是你的，白方有 D4 和 D16。请从 F3（A）、P3（B）、R5（C）、S2（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>This knight's move from R4, two along and one across, encloses the corner.</source>
   <translation>从 R4 横二竖一的这手小飞守住了角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>Approaching White's corner is just as large as enclosing your own.</source>
   <translation>挂白方的角和守自己的角一样大。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>All four corners are enclosed. Now play in the widest gap. On the right side you have R4, R10 and R14. The lower side is empty from White's F3 to your P3, and the top from White's F17 to your Q16. Choose K4 (A), L17 (B), R7 (C) or R12 (D).</source>
   <translation>四个角都守好了。现在要下在最宽的地方。右边你有 R4、R10 和 R14。下边从白方的 F3 到你的 P3 是空的，上边从白方的 F17 到你的 Q16 也是空的。请从 K4（A）、L17（B）、R7（C）、R12（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>A stone in a wide gap between the two sides grows your area and limits White's.</source>
   <translation>下在双方之间的宽处，既扩大自己，又限制白方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That gap is narrow, and both its ends are yours already. White takes a wide side.</source>
   <translation>那里很窄，两头又都是你的子。白方会占到宽的一边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are White. Your stones on E4, F4 and F3 make a wall two stones high, facing the lower side. The stronger the wall, the further you can extend from it: from one stone skip two points, and from two stones skip three. Choose K4 (A), G3 (B) or G4 (C).</source>
   <translation>你是白方。你在 E4、F4、F3 的子是一道两子高的墙，面向下边。墙越强，拆得越远：立一拆二，立二拆三。请从 K4（A）、G3（B）、G4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You skip three points, and a Black stone that came between would be in trouble.</source>
   <translation>你拆了三路，黑棋打进来会很苦。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That surrounds nothing. The wall is wasted.</source>
   <translation>这手什么也围不到，墙浪费了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are White. Your wall in the lower left, from C6 around to G3, is strong and in no danger. Such a wall is called thickness. Stones near thickness have little to do, so play away from it. Choose E6 (A), H4 (B) or O17 (C).</source>
   <translation>你是白方。你在左下从 C6 到 G3 的墙很坚固，毫无危险。这样的墙叫作厚势。靠近厚势的子效率低，所以要远离它下。请从 E6（A）、H4（B）、O17（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You approach a new corner. Your wall will help in any fight that comes its way.</source>
   <translation>你去挂新的角。战斗蔓延过来时，你的厚势都能帮上忙。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That makes a strong group stronger, and gains only a few points.</source>
   <translation>这手让强棋更强，只得几目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You are Black. Urgent moves come before big ones. The top side is wide open. But in the lower right, White has just pushed to P3, and threatens to go on under your Q4 and take the corner. Choose K16 (A) or Q3 (B).</source>
   <translation>你是黑方。急所先于大场。上边很空。但在右下，白方刚走到 P3，威胁从你的 Q4 下面继续进角。请从 K16（A）、Q3（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>You keep the corner, and with it the eyes of your group. Finish a close fight before you leave it.</source>
   <translation>你保住了角，也保住了这块棋的眼位。接触战要告一段落再离开。</translation>
  </message>
  <message>
   <location filename="../lessons/course/30-opening-19.sgf" />
   <source>That was a big point, but White takes the corner, and your stones have lost their base.</source>
   <translation>那是大场，但白方夺了角，你的棋失去了根据地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>Playing with a handicap</source>
   <translation>让子棋</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You are Black. You have four handicap stones, on the corner star points, and White has approached D4 at F3. Handicap stones stand high: they are good for attack and for large areas, and poor at holding a corner. Do not huddle. Choose B4 (A), H3 (B) or D5 (C).</source>
   <translation>你是黑方。你在四个角的星位有四颗让子，白方在 F3 挂 D4。让子位置高，利于进攻和围大空，不利于守角。不要畏缩。请从 B4（A）、H3（B）、D5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A pincer. You have more stones on the board, so an early fight favours you.</source>
   <translation>夹击。盘上你的子多，早开战对你有利。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That is too low and too timid. It gives White the outside.</source>
   <translation>太低，也太胆小，把外势让给了白方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That is too slow. It covers hardly more than D4 did alone.</source>
   <translation>太缓了。控制的范围和 D4 一颗子差不多。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>With six stones you also have K4, so White's approach at F3 is pincered already. Attack it. Play the diagonal move E3, which keeps White out of the corner.</source>
   <translation>让六子时你还有 K4，所以白方 F3 的挂已经被夹住了。进攻它。请在 E3 尖顶，不让白棋进角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White stands up, but K4 takes away the room that two stones need. Now keep your own stones out in the open. Choose C6 (A), D3 (B) or D6 (C).</source>
   <translation>白棋长起，但两颗子需要的拆边位置被 K4 占了。现在请让自己的棋保持出头。请从 C6（A）、D3（B）、D6（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You build the left side, while White still has no base. That is how handicap stones make profit.</source>
   <translation>你经营左边，白棋却还没有根据地。让子就是这样获利的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That huddles in the corner, and lets White take the outside.</source>
   <translation>这手缩在角里，让白方得到外势。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White has approached your stone on D4 from both sides, at F3 and C6. The stronger player hopes to shut you in. Stay out in the open, and keep White's stones apart. Choose C3 (A), C4 (B) or F4 (C).</source>
   <translation>白方在 F3 和 C6 双飞燕夹你 D4 的子。上手想把你封在里面。请保持出头，并分开白棋。请从 C3（A）、C4（B）、F4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You lean on one stone and come out between the two. White has two groups to look after.</source>
   <translation>你靠压一边，从两子之间出头。白方有两块棋要照顾。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White shuts you in, and joins both stones into one strong wall.</source>
   <translation>白方封住了你，两颗子连成一道厚壁。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That stays in the corner, and lets White shut you in.</source>
   <translation>这手留在角里，会被白方封住。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White has invaded at C3, under your D4. This is no disaster: White gets a small corner, and you get a wall. You have a stone on K4, on the lower side. Make the wall face it. Choose D3 (A), B4 (B) or E5 (C).</source>
   <translation>白方点进你 D4 下面的 C3。这没什么可怕：白方得小角，你得外墙。你在下边的 K4 有子，请让墙面向它。请从 D3（A）、B4（B）、E5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>White must crawl up the left side, and your wall and K4 frame a large area.</source>
   <translation>白棋只能沿左边爬，你的墙和 K4 构成大模样。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>That is too low. White comes out along the lower side, and K4 is wasted.</source>
   <translation>太低了。白棋从下边出来，K4 就浪费了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>You are White. Soon you will give a handicap yourself. Black has three stones, on D4, Q4 and Q16, and you move first. You start far behind, but the game is long. Choose K10 (A), D16 (B) or Q2 (C).</source>
   <translation>你是白方。很快你也会给别人让子。黑方在 D4、Q4、Q16 有三颗子，你先下。开局落后很多，但棋还长着呢。请从 K10（A）、D16（B）、Q2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>Take the empty corner, and play sound moves. The chances will come, with no need for tricks.</source>
   <translation>占空角，下正着。不用骗着，机会也会来。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A stone in the centre surrounds nothing yet, and Black takes the last corner.</source>
   <translation>中央的子还围不到什么，黑方会占最后一个角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/31-handicap.sgf" />
   <source>A fight where Black is strong only helps Black, who can still take the last corner.</source>
   <translation>在黑棋强的地方作战只对黑方有利，最后一个角也可能被黑方占去。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Joseki: the 3-3 invasion</source>
   <translation>定式：点三三</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Ten joseki</source>
   <translation>十个定式</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are Black. A joseki is a corner sequence that is fair to both sides. Learn the reason for each move, and the order will follow. In the first joseki, White invades at C3, the 3-3 point under your star point on D4. Choose B4 (A), E5 (B) or C4 (C).</source>
   <translation>你是黑方。定式是角部双方都不吃亏的下法。弄懂每手的道理，次序自然就记住了。第一个定式中，白方点进你 D4 星位下面的三三 C3。请从 B4（A）、E5（B）、C4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You block the left side, so White crawls along the lower one. Extend to E4, and stay on top.</source>
   <translation>你挡住左边，白棋就沿下边爬。请在 E4 长，保持在上面。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White slides out and has the corner. You have a wall with no cutting point, and the next move.</source>
   <translation>白棋飞出，得到了角。你得到没有断点的墙，还有先手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are White. Play the first joseki from the other side. You have invaded at C3, and Black has blocked at C4. Your stone needs room for two eyes. Choose B2 (A), D3 (B) or B3 (C).</source>
   <translation>你是白方。从另一方来下第一个定式。你点了 C3，黑方挡在 C4。你的子需要做两只眼的地方。请从 B2（A）、D3（B）、B3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You crawl the way that is open, and Black extends. Now get ahead of Black's wall. Choose F2 (A) or D2 (B).</source>
   <translation>你往敞开的一边爬，黑方长。现在请走到黑棋的墙前面。请从 F2（A）、D2（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The knight's move slides out in front, so Black cannot shut you in.</source>
   <translation>小飞抢先出头，黑方就封不住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is an empty triangle, and lets Black block the lower side.</source>
   <translation>这是空三角，还让黑方挡住下边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That makes your space no wider, and Black blocks the other side too.</source>
   <translation>这手没有扩大眼位，黑方会把另一边也挡住。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You are Black. In the second joseki you shut White in. White has C3 and D3, you have played the hane at E3, and White has answered with a hane at E2. Your stone on E3 is short of liberties. Choose C6 (A) or F3 (B).</source>
   <translation>你是黑方。第二个定式是把白棋封在里面。白方有 C3、D3，你在 E3 扳，白方也在 E2 扳。你在 E3 的子气紧。请从 C6（A）、F3（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Extending makes your stone safe, and White crawls for more room. Stay one step ahead, at G3.</source>
   <translation>长出后你的子安全了，白棋再爬以扩大眼位。请下在 G3，保持领先一步。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White has the edge, and you have a long wall. Staying ahead keeps White from bending around its end.</source>
   <translation>白方得边，你得长墙。保持领先，白方就扳不到你的头。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White puts E3 in atari, and breaks out along the lower side.</source>
   <translation>白方打吃 E3，从下边突破。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The second joseki goes on. White has widened the corner with the hane at B4, you have blocked at B5, and White has connected at B3. Your stones on B5 and C4 touch only diagonally. Choose C6 (A), B6 (B) or G2 (C).</source>
   <translation>第二个定式继续。白方在 B4 扳以扩大角地，你挡在 B5，白方粘在 B3。你在 B5 和 C4 的子只是斜着相邻。请从 C6（A）、B6（B）、G2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>A tiger's mouth guards the cut, and faces the side. White has about ten points and the next move, and you have thickness.</source>
   <translation>虎住断点，又面向边上。白方得十目左右和先手，你得厚势。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That is low, and still leaves a weakness at C5.</source>
   <translation>这手位置低，C5 的弱点也还在。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>That gains little, and leaves the cut at C5.</source>
   <translation>这手所得很少，还留着 C5 的断点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The third joseki is for when you want the corner back. White has C3, D3 and E2, as before. This time answer with a second hane, at F2.</source>
   <translation>第三个定式用于想夺回角的时候。白方和刚才一样有 C3、D3、E2。这次请在 F2 连扳。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White cuts, and your stone on E3 is in atari. Choose E4 (A) or G2 (B).</source>
   <translation>白方断，你在 E3 的子被打吃。请从 E4（A）、G2（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You connect the stone that matters. The one on F2 is bait.</source>
   <translation>你粘上了要紧的子。F2 的子是诱饵。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>White captures E3, and your wall falls apart.</source>
   <translation>白方提掉 E3，你的墙垮了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>The third joseki goes on. White has played G2, and your stone on F2 is in atari. White's corner stones on C3 and D3 are joined to E2 only diagonally. Choose F1 (A) or D2 (B).</source>
   <translation>第三个定式继续。白方下了 G2，你在 F2 的子被打吃。角上 C3、D3 的白棋和 E2 只是斜着相邻。请从 F1（A）、D2（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>You cut with atari, and White captures F2. Now play C2, under the two corner stones.</source>
   <translation>你断打，白方提掉 F2。现在请下在角上两子下面的 C2。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>C3 and D3 are caught. It is a trade: you have the corner, and White has a strong shape on the lower side.</source>
   <translation>C3、D3 被吃住了。这是转换：你得角，白方在下边得到厚实的棋形。</translation>
  </message>
  <message>
   <location filename="../lessons/course/32-joseki-invasion.sgf" />
   <source>Running along the edge only loses two stones instead of one.</source>
   <translation>往一路逃，只是从丢一子变成丢两子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Joseki: approaching the star point</source>
   <translation>定式：挂星位</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You are Black. The fourth joseki is the peaceful one. White approaches your star point on D4 with a knight's move, at F3. White has come from the lower side, so take the left. Choose C6 (A), B4 (B) or D5 (C).</source>
   <translation>你是黑方。第四个定式很平稳。白方在 F3 小飞挂你 D4 的星位。白棋从下边来，你就占左边。请从 C6（A）、B4（B）、D5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White slides under your stone, looking for a base: room for two eyes. One point decides who has the corner. Choose C3 (A) or B5 (B).</source>
   <translation>白棋飞进你的子下面，寻找根据地，也就是做两只眼的地方。有一个点决定角归谁。请从 C3（A）、B5（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The 3-3 point keeps the corner, and gives your own group its base.</source>
   <translation>三三守住了角，也让你的棋有了根据地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That guards the side, where nothing was threatened, and leaves the corner to White.</source>
   <translation>这手守了没有受威胁的边，却把角留给了白方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Finish the fourth joseki as White. You have F3 and D2, and Black has taken the corner with C3. Your two stones still need more room. Choose E2 (A), J3 (B) or G3 (C).</source>
   <translation>请作为白方下完第四个定式。你有 F3 和 D2，黑方用 C3 占了角。你的两颗子还需要更多空间。请从 E2（A）、J3（B）、G3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The two-point extension on the third line cannot be cut. Both groups have a base, so both players can leave.</source>
   <translation>三路拆二断不开。两块棋都有了根据地，双方都可以脱先。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That is too narrow to hold two eyes.</source>
   <translation>太窄了，做不出两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You are Black. The fifth joseki is attach and extend. Touching a stone makes both sides stronger, so use it when you want a solid group. White has approached your D4 at F3. Attach on top, at F4.</source>
   <translation>你是黑方。第五个是压长定式。贴着对方下会让双方都变强，想要厚实的棋时就用它。白方在 F3 挂你的 D4。请在上面的 F4 压。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White answers with a hane, which leaves your stone on F4 two liberties. Choose C6 (A) or F5 (B).</source>
   <translation>白方扳，你在 F4 的子只剩两口气。请从 C6（A）、F5（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Extend from a hane. Your stones have four liberties, and head for the centre.</source>
   <translation>逢扳必长。你的棋有了四口气，并走向中腹。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White comes between your stones, and F4 is in atari.</source>
   <translation>白棋挤进你的两子之间，F4 被打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The fifth joseki goes on. You have D4, F4 and F5, and White has pushed from F3 to E3, toward the corner. Choose C6 (A), E4 (B) or D3 (C).</source>
   <translation>第五个定式继续。你有 D4、F4、F5，白棋从 F3 向角里长到了 E3。请从 C6（A）、E4（B）、D3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You keep the corner, and White extends for a base. You face the left side and the centre, and White has the lower side.</source>
   <translation>你守住角，白方拆边生根。你面向左边和中腹，白方得到下边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That connection was not needed yet, and White walks into the corner.</source>
   <translation>现在还不用连，白棋走进了角里。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White walks into the corner, and takes your base.</source>
   <translation>白棋走进角里，夺了你的根据地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>The sixth joseki starts with a pincer. You answered White's F3 with H3, so White had no room to extend, and has jumped into the corner at C3. Block so that White's two stones stay apart. Choose C2 (A), E5 (B) or D3 (C).</source>
   <translation>第六个定式从夹击开始。你用 H3 夹白方的 F3，白棋无处可拆，就点进角里的 C3。请挡在能分开两颗白棋的一边。请从 C2（A）、E5（B）、D3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>F3 is cut off, and White crawls up the left side. Extend to D5, and stay on top.</source>
   <translation>F3 被隔开了，白棋沿左边爬。请在 D5 长，保持在上面。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Your wall and H3 now stand on both sides of White's F3.</source>
   <translation>现在你的墙和 H3 从两边夹住了白方的 F3。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>White joins both stones, and your pincer has nothing to attack.</source>
   <translation>白方把两子连上，你的夹击落空了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>Finish the sixth joseki as White. You have widened the corner with D2 and C2, and Black has connected at E3. Black's wall ends at D5, and your stone on F3 is cut off behind it. Choose C6 (A), B3 (B) or F4 (C).</source>
   <translation>请作为白方下完第六个定式。你用 D2、C2 扩大了角，黑方粘在 E3。黑棋的墙到 D5 为止，你在 F3 的子被隔在墙后。请从 C6（A）、B3（B）、F4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>You jump ahead before Black can shut you in. You have the corner, and Black has the lower side with your one stone.</source>
   <translation>你在被黑方封住之前跳出。你得角，黑方得下边和你的一颗子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That stone was best given up. Black shuts in your corner, and you have two groups in trouble.</source>
   <translation>那颗子最好弃掉。黑方封住你的角，你两块棋都很苦。</translation>
  </message>
  <message>
   <location filename="../lessons/course/33-joseki-star.sgf" />
   <source>That fills your own space, and lets Black shut you in.</source>
   <translation>这手填了自己的眼位，还让黑方封住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Joseki: the 3-4 point</source>
   <translation>定式：小目</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You are Black. Your stone on C4 is a 3-4 point, and would like to enclose the corner at E3. White has taken that point: the low approach. In the seventh joseki you answer solidly, and make sure that White cannot press you down. Choose B3 (A), D5 (B) or B5 (C).</source>
   <translation>你是黑方。你在 C4 的子是小目，本想在 E3 守角。白方占了那个点，这是小飞挂。第七个定式中你要应得坚实，不让白方把你压低。请从 B3（A）、D5（B）、B5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The diagonal move cannot be cut. It heads for the centre, and prepares both to extend up the left side and to press on E3.</source>
   <translation>小尖断不开。它走向中腹，既准备拆左边，又准备压迫 E3。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That takes a tiny corner, and lets White press you down from above.</source>
   <translation>这手只得到小小的角，让白方从上面把你压低。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The second line is too low, and White can press you down from above.</source>
   <translation>二路太低，白方可以从上面把你压低。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Finish the seventh joseki as White. Black is strong now, with C4 and D5, and would like to pincer your stone on E3. Make a base first. Choose E2 (A), H3 (B) or F3 (C).</source>
   <translation>请作为白方下完第七个定式。黑方有了 C4、D5 已经很强，想夹击你在 E3 的子。请先建立根据地。请从 E2（A）、H3（B）、F3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The two-point extension gives you room for eyes. Black has the corner and the left side, and you have the lower side.</source>
   <translation>拆二让你有了做眼的地方。黑方得角和左边，你得下边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You are Black. In the eighth joseki you take the corner at once. White has approached your C4 at E3. Play D3, diagonally from your stone and touching White's. This is called the kick.</source>
   <translation>你是黑方。第八个定式是马上取角。白方在 E3 挂你的 C4。请下在 D3，它与你的子成斜线，又贴着白棋。这叫作尖顶。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>White stands up, and threatens to shut you in. The corner is yours, so look outward. Choose C3 (A), C6 (B), D4 (C) or D6 (D).</source>
   <translation>白棋长起，威胁封住你。角已是你的，请向外看。请从 C3（A）、C6（B）、D4（C）、D6（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>You get out along the left side. The kick made White stronger, but it gave you sure territory.</source>
   <translation>你从左边出头。尖顶让白棋变强了，但你得到了确定的实地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>The corner was safe already, and White can shut you in.</source>
   <translation>角本来就安全，白方可以封住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That is an empty triangle, and White stays ahead of you.</source>
   <translation>这是空三角，白棋仍然走在你前面。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>Finish the eighth joseki as White. Black's kick at D3 has given you a wall of two stones, on E3 and E4, but it has no eyes yet. Choose F3 (A), F4 (B), J3 (C) or J4 (D).</source>
   <translation>请作为白方下完第八个定式。黑方在 D3 尖顶，让你有了 E3、E4 两子的墙，但它还没有眼。请从 F3（A）、F4（B）、J3（C）、J4（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>From two stones, skip three points. That uses the wall fully, and gives it a base.</source>
   <translation>立二拆三。这样墙的效率最高，也有了根据地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/34-joseki-low.sgf" />
   <source>That is an empty triangle, and makes no base.</source>
   <translation>这是空三角，也没有建立根据地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Joseki: playing from above</source>
   <translation>定式：高挂与尖冲</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You are Black. In the ninth joseki White approaches your 3-4 point on C4 from the fourth line, at E4. This high approach leaves room underneath. Attach there, at E3.</source>
   <translation>你是黑方。第九个定式中，白方从四路的 E4 挂你 C4 的小目。这种一间高挂下面是空的。请在那里的 E3 托。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>White blocks with a hane, and your stone on E3 has two liberties. Choose D3 (A), C6 (B) or F2 (C).</source>
   <translation>白方扳住，你在 E3 的子有两口气。请从 D3（A）、C6（B）、F2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You draw back, so E3 is safe and the corner is yours.</source>
   <translation>退一手，E3 安全了，角也是你的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That reaches too far. White can put E3 in atari and break into the corner.</source>
   <translation>这手过分了。白方可以打吃 E3，冲进角里。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>White puts E3 in atari, and breaks into the corner.</source>
   <translation>白方打吃 E3，冲进角里。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Go on with the ninth joseki as White. Black has drawn back to D3. Your stones on E4 and F3 touch only diagonally. Choose E2 (A) or F4 (B).</source>
   <translation>请作为白方继续第九个定式。黑方退在 D3。你在 E4 和 F3 的子只是斜着相邻。请从 E2（A）、F4（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You connect, and Black jumps up the left side so as not to be shut in. Now make your base. Choose K3 (A) or G3 (B).</source>
   <translation>你粘上，黑方为了不被封住，向左边跳出。现在请建立根据地。请从 K3（A）、G3（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>From two stones, skip three points. Black has about ten points in the corner, and you have a safe group on the side.</source>
   <translation>立二拆三。黑方在角上得十目左右，你在边上得到一块安定的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You are Black. In the tenth joseki you have begun on the 3-3 point, C3, which takes the corner in one move but is low. White plays D4, diagonally above it: a shoulder hit. Do not let White block both sides. Choose B2 (A), C2 (B), C4 (C) or D3 (D).</source>
   <translation>你是黑方。第十个定式中，你先占了三三 C3，一手得角，但位置低。白方下在它斜上方的 D4，这是尖冲。不要让白方把两边都挡住。请从 B2（A）、C2（B）、C4（C）、D3（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>You crawl along the third line, where each stone makes territory.</source>
   <translation>沿三路爬，每一子都在围空。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That hides in the corner, and White presses you down on both sides.</source>
   <translation>这手躲在角里，白方会从两边把你压低。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Go on with the tenth joseki as White. Black has crawled from C3 to D3, under your stone on D4, and threatens a hane at its head. Choose D5 (A), E5 (B) or E4 (C).</source>
   <translation>请作为白方继续第十个定式。黑棋从 C3 爬到你 D4 下面的 D3，想扳你的头。请从 D5（A）、E5（B）、E4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Extending keeps you ahead and on top, with nothing to cut.</source>
   <translation>长出，你保持领先又在上面，也没有断点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That goes the wrong way. Black comes out along the lower side, above the third line.</source>
   <translation>方向错了。黑棋会从下边出头，走到三路以上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That is too loose, and Black pushes on along the lower side.</source>
   <translation>太松了，黑棋会沿下边继续挺进。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>Finish the tenth joseki as Black. You have C3 and D3, and White has D4 and E4 above them. Get out before White blocks the lower side. Choose F2 (A), B2 (B) or D2 (C).</source>
   <translation>请作为黑方下完第十个定式。你有 C3、D3，白方在上面有 D4、E4。请在白方挡住下边之前出头。请从 F2（A）、B2（B）、D2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>The knight's move slides ahead. You have safe territory, and White has stones that face the centre.</source>
   <translation>小飞抢先出头。你得到安稳的实地，白方得到面向中腹的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That is an empty triangle, and lets White block the lower side.</source>
   <translation>这是空三角，还让白方挡住下边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/35-joseki-high.sgf" />
   <source>That hides in the corner, and lets White block the lower side.</source>
   <translation>这手躲在角里，让白方挡住下边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Defending weak groups</source>
   <translation>防守弱棋</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Towards 10 kyu</source>
   <translation>迈向 10 级</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are Black. A group is weak when it has neither room for two eyes nor a way to friends. White's H3 has come close to your lone stone on K3. The first remedy is a base. There is still room to the right. Choose K2 (A), N3 (B) or L3 (C).</source>
   <translation>你是黑方。既没有做两只眼的地方，又连不到援兵，就是弱棋。白方的 H3 逼近了你在 K3 的孤子。第一个办法是建立根据地。右边还有地方。请从 K2（A）、N3（B）、L3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>The two-point extension makes a base, and reaches toward your Q4.</source>
   <translation>拆二建立了根据地，也靠近了你的 Q4。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Your stones on J3 and M3 have a small base, but White has closed in on both sides, at G3 and O3. The second remedy is to head for the centre, before White shuts you in. Choose J5 (A), K3 (B), L2 (C) or M5 (D).</source>
   <translation>你在 J3、M3 的棋有一点根据地，但白方从 G3 和 O3 两边逼了过来。第二个办法是在被封住之前向中腹出头。请从 J5（A）、K3（B）、L2（C）、M5（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>A group that is out in the open cannot be surrounded, and it keeps White's groups apart.</source>
   <translation>出了头的棋围不住，还能分开白棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That fills your own eye space, and lets White shut you in.</source>
   <translation>这手填了自己的眼位，还让白方封住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Living small at the edge gives White the whole outside.</source>
   <translation>在边上委屈做活，外势就全给了白方。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are White. Your stones on G3 and G5 were running up the board, and Black has capped them at G7. Black has E5 on their left, but their right is more open. Go around the cap. Choose G2 (A), G4 (B) or J5 (C).</source>
   <translation>你是白方。你在 G3、G5 的棋正向上逃，黑方在 G7 镇住了。左边有黑方的 E5，右边比较开阔。请绕过镇头的子。请从 G2（A）、G4（B）、J5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You come out on the open side, and lean toward Black's corner as you go.</source>
   <translation>你从开阔的一边出头，顺势靠向黑方的角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>There is no room for two eyes at the edge, and Black can shut you in.</source>
   <translation>边上做不出两只眼，黑方可以封住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>That connection was not needed yet, and Black can shut you in.</source>
   <translation>现在还不用连，黑方可以封住你。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are Black. Do not defend what is safe. White has played C9, near your corner group of C3, D4 and C6. Ask two questions: has it room for two eyes, and can it get out? Choose B4 (A), F17 (B) or C5 (C).</source>
   <translation>你是黑方。安全的棋不要补。白方下在 C9，靠近你 C3、D4、C6 的角。问两个问题：它有做两只眼的地方吗？它能出头吗？请从 B4（A）、F17（B）、C5（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>It has both, so you are free to take a large point.</source>
   <translation>两样都有，你可以放心去占大场。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>The group had both already. That move is nearly a pass.</source>
   <translation>这块棋本来两样都有。这手几乎等于停一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You are White. The last remedy is to let go. Your stone on F3 lies against Black's wall, with more Black stones on H3 and G5. It is one stone, and it cuts nothing. Choose F4 (A), G3 (B) or O3 (C).</source>
   <translation>你是白方。最后一个办法是弃子。你在 F3 的子贴着黑棋的墙，H3 和 G5 也有黑棋。它只是一颗子，又没有断开什么。请从 F4（A）、G3（B）、O3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>You give up one stone, and play where the board is open. A small loss now is better than a large one later.</source>
   <translation>你弃掉一子，下在开阔处。现在小损，好过以后大损。</translation>
  </message>
  <message>
   <location filename="../lessons/course/36-defence.sgf" />
   <source>Now there are two stones to lose, and Black gains by chasing them.</source>
   <translation>现在要丢的是两颗子，黑方追着它们获利。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>Attacking for profit</source>
   <translation>攻击获利</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You are Black. The aim of an attack is seldom to kill. It is to gain something while the other side runs. First take away the base. White's stone on F3, beside your corner on D4, would like to extend to J3. Choose F2 (A), H3 (B) or J3 (C).</source>
   <translation>你是黑方。攻击很少是为了杀棋，而是趁对方逃跑时获利。先夺根据地。你 D4 角旁边 F3 的白棋想拆到 J3。请从 F2（A）、H3（B）、J3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>The pincer takes that room away, and starts your own lower side too.</source>
   <translation>夹击夺走了那块地方，也开始经营你的下边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>From below you threaten nothing. White covers your stone and grows strong.</source>
   <translation>从下面走毫无威胁。白方盖住你的子，反而变强。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White's stone on L3 has no base between your H3 and N3, so it must run to the centre. Attack from a little way off: touching a weak stone only helps it to grow strong. Choose L5 (A), L2 (B) or M2 (C).</source>
   <translation>L3 的白棋在你的 H3、N3 之间没有根据地，只能逃向中腹。请隔开一点进攻：贴着弱子下只会帮它变强。请从 L5（A）、L2（B）、M2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>The cap stands in its way. Whichever side White comes out on, you build on the other.</source>
   <translation>镇挡住了它的去路。白棋从哪边出来，你就经营另一边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>From below you only push White toward the centre, where it wants to go.</source>
   <translation>从下面走，只会把白棋推向它想去的中腹。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White has jumped from L3 to L5. You have H3 and H5 on its left, and N3 on its right, next to your corner on Q4. Chase it with a move that also surrounds something. Choose N5 (A), L2 (B) or L6 (C).</source>
   <translation>白棋从 L3 跳到了 L5。它左边有你的 H3、H5，右边有你的 N3，紧挨 Q4 的角。请用同时能围空的棋来追。请从 N5（A）、L2（B）、L6（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White must keep running, and your lower right grows. That is the profit of an attack.</source>
   <translation>白棋还得继续逃，你的右下却在成空。这就是攻击的收获。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That takes a point or two at the edge, and lets White turn on your stones.</source>
   <translation>这手在边上得一两目，却让白方反攻你的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>Touching White's stones helps them to grow strong, and yours is left alone in the centre.</source>
   <translation>贴着白棋下会帮它变强，你的子却孤零零留在中腹。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White has two weak groups on the lower side: H3 and H5, and M3 and M5. Your K3 stands between them. Two weak groups are much harder to save than one. Keep them apart. Choose J2 (A), K5 (B) or K2 (C).</source>
   <translation>白方在下边有两块弱棋：H3、H5 和 M3、M5。你的 K3 在它们中间。两块弱棋比一块难处理得多。请分开它们。请从 J2（A）、K5（B）、K2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You get out and keep them apart. When White helps one, you attack the other.</source>
   <translation>你出了头，又分开了它们。白方补一边，你就攻另一边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That lets White join over the top of you, and then you are the weak one.</source>
   <translation>这样白棋从你头上连起来，弱的就是你了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>White's three stones on F3, F4 and H3 are cramped by your K4. Your corner stones on D4 and C6 face the left side. Attack from the side that builds something for you. Choose E4 (A), G2 (B) or F6 (C).</source>
   <translation>F3、F4、H3 三颗白棋被你的 K4 逼得很局促。你角上 D4、C6 的子面向左边。请选择能让自己成势的攻击方向。请从 E4（A）、G2（B）、F6（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>You press from above, and the left side grows while White looks for eyes.</source>
   <translation>你从上面压迫，白棋找眼的时候，你的左边在扩大。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>That pushes from behind. White gets ahead of you, and you gain nothing.</source>
   <translation>这是从后面推车。白棋走在你前面，你一无所获。</translation>
  </message>
  <message>
   <location filename="../lessons/course/37-attack.sgf" />
   <source>It is too early to go for the eyes. White is not shut in, and can catch that stone.</source>
   <translation>现在破眼太早。白棋没有被封住，还能吃掉那颗子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Races with eyes</source>
   <translation>有眼的对杀</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are Black. When one group in a race has an eye and the other has none, the shared liberties count only for the one with the eye. You have an eye on A1, and share C1 and C2 with White's stones from D1 to D3. White has three outside liberties, from E1 to E3. So it is three against three.</source>
   <translation>你是黑方。对杀中一方有眼、一方无眼时，公气只算有眼一方的。你在 A1 有眼，与 D1 到 D3 的白棋共有 C1、C2。白棋有 E1 到 E3 三口外气。所以是三气对三气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White has to fill the shared liberties alone. Go on.</source>
   <translation>公气只能由白方来紧。请继续。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are in atari, but so is White. Capture.</source>
   <translation>你被打吃了，但白棋也一样。请提子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White had five liberties and you had three, and you won. An eye beats no eye.</source>
   <translation>白棋有五口气，你只有三口，你却赢了。这就是有眼杀无眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>The shared liberties were yours. Filling one only loses it.</source>
   <translation>公气本是你的。自己去紧只会损气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Your corner group has no eye yet, only A1 and B1, and shares C1 and C2 with White's stones from D1 to D3. White has two outside liberties, E1 and E2. Win the race.</source>
   <translation>你角上的棋还没有眼，只有 A1 和 B1，并与 D1 到 D3 的白棋共有 C1、C2。白棋有 E1、E2 两口外气。请赢得对杀。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>With an eye on A1, the shared liberties are yours, and White is a move too slow.</source>
   <translation>有了 A1 的眼，公气就归你，白方慢一气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White takes your eye away, and now you cannot win.</source>
   <translation>白方破了你的眼，现在你赢不了了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are White. Both groups have an eye of one point: Black's is on A1, and yours on E2. They share C1 and C2. With equal eyes, neither side can afford to fill the last shared liberty. You also have an outside liberty, on G3. Do what is best for your stones.</source>
   <translation>你是白方。两块棋各有一只小眼：黑方的在 A1，你的在 E2。公气是 C1 和 C2。眼一样大时，谁也不敢紧最后一口公气。你在 G3 还有一口外气。请做对你的棋最有利的事。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>It is seki already. To win, you would need as many extra outside liberties as there are shared ones.</source>
   <translation>这已经是双活。要想赢，你多出的外气必须和公气一样多。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You filled your own eye, and an eye beats no eye.</source>
   <translation>你填了自己的眼，成了有眼杀无眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>You are Black. A large eye has more liberties than points, because it must be filled more than once. An eye of three points has three, one of four has five, and one of five has eight. You have a square of four, from C1 to D2, and White has five liberties, from G1 to G5. Choose G5 (A) or C1 (B).</source>
   <translation>你是黑方。大眼要反复填，所以气比点数多。三目的眼有三气，四目有五气，五目有八气。你是从 C1 到 D2 的方四，白棋有 G1 到 G5 五口气。请从 G5（A）、C1（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White starts to fill your eye. Go on at G4.</source>
   <translation>白方开始填你的眼。请继续下在 G4。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Go on at G3.</source>
   <translation>请继续下在 G3。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>Now you are in atari. Capture the three stones.</source>
   <translation>现在你被打吃了。请提掉那三子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>White must start again, and you have two liberties against two.</source>
   <translation>白方得重新填，现在是两气对两气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/38-races-with-eyes.sgf" />
   <source>A stone in your own eye costs liberties, and White wins the race.</source>
   <translation>下在自己的眼里会损气，白方赢了对杀。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>Invading</source>
   <translation>打入</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You are Black. An area that is sketched out, but not yet closed, is a framework. To invade it, you need room to live or a way out. White has D7, D4 and G4 around the lower left, all on the fourth line. Choose B2 (A), E5 (B) or C3 (C).</source>
   <translation>你是黑方。已有轮廓但还没封口的地方叫作模样。打入需要有做活的地方或者出路。白方在左下有 D7、D4、G4，都在四路。请从 B2（A）、E5（B）、C3（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>Under a star point, the 3-3 point has room to live.</source>
   <translation>星位下面的三三有做活的空间。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That is too deep. White takes the 3-3 point, and you have no room.</source>
   <translation>太深了。白方占了三三，你没有空间。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That floats above White's stones, and lets White close the corner.</source>
   <translation>这手浮在白棋上面，让白方守住角。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have invaded at C3, and White has blocked at D3. Inside the other side's area, make your space as wide as you can before you think of eyes. Choose C4 (A), B3 (B) or C2 (C).</source>
   <translation>你点进 C3，白方挡在 D3。在对方阵中，先尽量扩大眼位，再考虑做眼。请从 C4（A）、B3（B）、C2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You crawl the way that is open, and gain room along the left side.</source>
   <translation>你往敞开的一边爬，在左边得到空间。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That makes your space no wider, and White blocks the other side too.</source>
   <translation>这手没有扩大眼位，白方会把另一边也挡住。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have crawled up the left side to B6, and played the hane at D2. White has blocked at E2, which puts D2 in danger. Finish the invasion. Choose B3 (A) or C2 (B).</source>
   <translation>你沿左边爬到了 B6，又在 D2 扳。白方挡在 E2，D2 有危险。请完成这次打入。请从 B3（A）、C2（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You connect, and have room for two eyes. What was White's corner is now yours.</source>
   <translation>粘上之后就有了做两只眼的地方。白方的角现在成了你的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>That fills your own space, and White cuts off D2.</source>
   <translation>这手填了自己的眼位，白方断下了 D2。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>On a side, look for a wide gap. White's stones on F3 and M3 have five empty points between them. Invade where you have room on both sides, and a way up. Choose J3 (A) or J2 (B).</source>
   <translation>在边上要找宽的间隔。F3 和 M3 的白棋之间有五个空点。请打入在两边都有余地、又能向上出头的地方。请从 J3（A）、J2（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>On the third line, in the middle of the gap. It also turns M3 into a weak stone.</source>
   <translation>三路，正在间隔的中间。它还让 M3 变成了弱子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>The second line is too low. White covers it from above, and you have no way out.</source>
   <translation>二路太低。白方从上面盖住，你就没有出路。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You have invaded at J3, between F3 and M3. White has played G4, and is about to cover your stone. You need not live on the spot: the invasion has worked if you get out. Choose J2 (A), J5 (B) or J4 (C).</source>
   <translation>你在 F3 和 M3 之间的 J3 打入。白方下了 G4，正要罩住你的子。不必就地做活：只要出了头，打入就成功了。请从 J2（A）、J5（B）、J4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/39-invading.sgf" />
   <source>You jump out. White's side is gone, and M3 must run too.</source>
   <translation>你跳了出去。白方的边空没了，M3 也得逃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>The White stone on D6 is in atari. Capture it by playing E6.</source>
   <translation>D6 的白棋正被打吃。请下在 E6 提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>Your new stone is in atari itself. If White took it back, and you again, the game would never end. So a rule, called ko, forbids taking back at once.</source>
   <translation>你刚下的棋子自己也只有一口气。如果白方提回去，你再提回来，这盘棋就永远下不完。所以打劫规则禁止马上提回。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White has to play elsewhere first. End the ko by filling D6.</source>
   <translation>白方必须先下在别处。请粘在 D6，消劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>Your stones are joined, and the ko is over.</source>
   <translation>你的棋子连上了，劫也消了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>A turn has gone by, so White may take back now.</source>
   <translation>已经隔了一手，所以白方现在可以提回了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>This time White has just captured your stone on D6, and you may not take back at once. Make a threat that White must answer: put the stone on G3 in atari, at H3.</source>
   <translation>这次是白方刚提掉你在 D6 的棋子，你不能马上提回。找一个白方必须应的劫材：下在 H3，打吃 G3 的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White saves the stone. Now take the ko back on D6.</source>
   <translation>白方救出了这颗子。现在在 D6 提回劫。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>That is a ko fight: a threat, an answer, and the recapture.</source>
   <translation>这就是打劫：找劫材，应劫，再提回。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>White fills the ko, and it is over.</source>
   <translation>白方粘上，劫消了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/4-ko.sgf" />
   <source>That is the ko rule. Superko is its general name: no position may come back. Make your threat on H3 first.</source>
   <translation>这就是打劫规则。推而广之就是禁全同：任何局面都不得重现。请先在 H3 找劫材。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Reducing</source>
   <translation>浅消</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You are Black. When a framework is too strong to invade, reduce it: play at its rim, where you can always get away. White has a strong corner with C4, E3 and E5, and has extended to K3. Choose G2 (A), H2 (B) or L4 (C).</source>
   <translation>你是黑方。模样太强无法打入时，就浅消：下在它的边缘，随时可以脱身。白方有 C4、E3、E5 的坚固的角，又拆到了 K3。请从 G2（A）、H2（B）、L4（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>A shoulder hit, diagonally above K3. It keeps White low, and your way home is open.</source>
   <translation>这是 K3 斜上方的尖冲。它把白棋压低，你的退路也畅通。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too deep. White shuts it in, and grows stronger on the outside.</source>
   <translation>太深了。白方把它封住，外面变得更厚。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You have played the shoulder hit at L4, and White has pushed up from K3 to K4. A reducing stone wants the centre, not eyes at the edge. Choose L5 (A), L2 (B) or M2 (C).</source>
   <translation>你在 L4 尖冲，白棋从 K3 贴起到 K4。浅消的子要的是中腹，不是边上的眼。请从 L5（A）、L2（B）、M2（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You stay level with White, and your own lower right grows behind the two stones.</source>
   <translation>你和白棋齐头并进，两颗子身后你的右下也在扩大。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That goes the wrong way. White bends around L4, and the framework grows.</source>
   <translation>方向错了。白方扳住 L4，模样更大了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>The cap is the other way to reduce. White's framework runs from the lower left corner to K3. Play K5, two lines above that stone.</source>
   <translation>镇是另一种浅消的办法。白方的模样从左下角到 K3。请下在那颗子上方两路的 K5。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>The framework can no longer grow toward the centre, and your stone is too high to be shut in.</source>
   <translation>模样再也不能向中腹扩张，你的子位置高，也封不住。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You have capped White's K3 at K5, and White has defended the lower side with H4. Your stone has done its job. Choose G3 (A) or K7 (B).</source>
   <translation>你在 K5 镇白方的 K3，白方用 H4 守住下边。你的子已经完成了任务。请从 G3（A）、K7（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You step lightly away. Let White keep the smaller area: that was the bargain.</source>
   <translation>你轻灵地撤退。缩小后的空就让给白方，这本是交换的条件。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too greedy. White has just grown stronger there, and cuts you off.</source>
   <translation>太贪了。白棋刚在那里变强，会把你断开。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>You are White. Now meet a reduction. Black has played the shoulder hit at L4, above your K3, and threatens to press you flat. Push, either up or along. Choose J2 (A), K2 (B), K4 (C) or L3 (D).</source>
   <translation>你是白方。现在来应对浅消。黑方在你 K3 上方的 L4 尖冲，想把你压扁。请向上贴，或者横着爬。请从 J2（A）、K2（B）、K4（C）、L3（D）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Pushing up guards the framework on your left.</source>
   <translation>向上贴，守住了左边的模样。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>Pushing along takes territory, and takes away Black's base.</source>
   <translation>横着爬，既得实地，又夺黑棋的根据地。</translation>
  </message>
  <message>
   <location filename="../lessons/course/40-reducing.sgf" />
   <source>That is too low. Black presses on top of K3, and your framework is gone.</source>
   <translation>太低了。黑方压在 K3 上面，你的模样就没了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Counting the endgame</source>
   <translation>官子的计算</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You are Black. To value a move, picture the result if you play there, then the result if White does, and take the difference. Count only territory and prisoners: the best order is nearly always the same under any rules. The walls stop at E2 and F2. Play the hane at F1.</source>
   <translation>你是黑方。算一手棋的大小，先想你下的结果，再想白方下的结果，取两者之差。只数空和提子：不管用什么规则，最佳次序几乎都一样。两道墙停在 E2 和 F2。请在 F1 扳。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White has lost the point G1. Had White played first, you would have lost D1. So this hane is worth two points.</source>
   <translation>白方少了 G1 这一目。如果白方先下，你就少 D1 这一目。所以这个扳值两目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Two places are left. The gap at the lower edge is worth two points. White's stones on D6 and E6 are in atari. Work out what capturing them is worth, and take the larger. Choose E1 (A) or F6 (B).</source>
   <translation>还剩两处。下边的缺口值两目。D6、E6 的白棋被打吃。请算出提掉它们值多少，然后走大的。请从 E1（A）、F6（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Each captured stone counts twice: one prisoner, and one point of territory. So that was four points.</source>
   <translation>每提一子算两目：一颗提子，加一目空。所以这手值四目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That was the smaller place. White saves two stones, which is worth four points.</source>
   <translation>那是较小的一处。白方救回两子，值四目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Saving stones counts just as capturing does. White's two stones on D6 and E6 are in atari, and so are your three on E3, F3 and G3. Choose D3 (A) or F6 (B).</source>
   <translation>救子和提子的算法一样。D6、E6 两颗白棋被打吃，你在 E3、F3、G3 的三子也被打吃。请从 D3（A）、F6（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Three stones are six points, and two are four. You took the larger.</source>
   <translation>三子是六目，两子是四目。你走到了大的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You took four points, and White takes six.</source>
   <translation>你得了四目，白方得六目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>The two walls down the middle are open at both ends. At the top they stop one line from the edge, and at the bottom two lines from it. Which hane is larger? Choose F2 (A) or F9 (B).</source>
   <translation>中间的两道墙两头都没封口。上面离边线还有一路，下面还有两路。哪个扳更大？请从 F2（A）、F9（B）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F2 could be cut off. Connect at E2.</source>
   <translation>白方挡住，F2 有被断的危险。请在 E2 粘。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>A hane on the second line moves the border on the first line too. It is worth about six points, against two at the top.</source>
   <translation>二路扳同时也推动了一路的边界。它约值六目，而上面的只值两目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That is worth two points, and the hane on the second line is worth about six.</source>
   <translation>这手值两目，而二路扳约值六目。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Finish this game. Three places are left, all gote: the gap at the top edge, White's two stones in atari on D6 and E6, and your three in atari on E3, F3 and G3. Take them from the largest down. Choose E9 (A), D3 (B) or F6 (C).</source>
   <translation>请下完这盘棋。还剩三处，都是后手：上边的缺口，D6、E6 被打吃的两颗白棋，以及你在 E3、F3、G3 被打吃的三子。请从大到小收。请从 E9（A）、D3（B）、F6（C）中选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>You took six points, and White takes four. Now play the hane at F9.</source>
   <translation>你得了六目，白方得四目。现在请在 F9 扳。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>White blocks, and F9 is in atari. Connect at E9.</source>
   <translation>白方挡住，F9 被打吃。请在 E9 粘。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>Six, four, two: you got the first and the last. That ends the course. Keep playing, review your games, and solve a few problems every day.</source>
   <translation>六、四、二：你收到了第一个和最后一个。课程到此结束。请继续下棋，复盘自己的对局，每天做几道题。</translation>
  </message>
  <message>
   <location filename="../lessons/course/41-counting.sgf" />
   <source>That is the smallest of the three, and your three stones are still in atari.</source>
   <translation>这是三处中最小的，你的三子仍被打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>An empty point inside a group is called an eye. The White group in the lower left is surrounded, and has one eye, A1. That is its last liberty, so you may play there. Capture it.</source>
   <translation>一块棋内部的空点叫作眼。左下角的白棋被包围了，只有 A1 一只眼。那是它的最后一口气，所以你可以下在那里。提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>One eye is not enough.</source>
   <translation>一只眼是不够的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>This White group has two eyes, A1 and C1. Try to play in either.</source>
   <translation>这块白棋有 A1 和 C1 两只眼。任选一只，试着下进去。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White would still have the other eye, and you cannot play both at once. A group with two eyes can never be captured: it is alive.</source>
   <translation>白棋还有另一只眼，而你不能一次下两处。有两只眼的棋永远不会被提：它是活棋。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Your group in the lower left is surrounded. It holds three empty points: A2, A1 and B1. Find the one move that splits them into two eyes.</source>
   <translation>你在左下角的棋被包围了，里面有三个空点：A2、A1 和 B1。请找出把它们分成两只眼的唯一一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>A2 and B1 are two eyes, and you are alive.</source>
   <translation>A2 和 B1 是两只眼，你活了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White takes the middle point, and you can make only one eye.</source>
   <translation>白方占了中间的点，你只能做出一只眼了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>The White group at the top holds three empty points: D9, E9 and F9. Play where White would play, so that it can never make two eyes.</source>
   <translation>上边的白棋里有三个空点：D9、E9 和 F9。下在白方想下的地方，让它永远做不出两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White can make only one eye now. Such a group is dead: you could capture it whenever you like, so you need not.</source>
   <translation>白棋现在只能做出一只眼。这样的棋是死棋：你随时都能提掉它，所以不必去提。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>White takes the middle point, and lives.</source>
   <translation>白方占了中间的点，活了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>You seem to have eyes on A1 and C1. But your stones on D1 and E1 are not joined to the rest, and White could put them in atari. Join them without filling an eye.</source>
   <translation>你看似在 A1 和 C1 有眼。但 D1 和 E1 的棋子没有与其余棋子连上，可能被白方打吃。请连上它们，但不要填眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>Now all your stones are one group, and both eyes are real.</source>
   <translation>现在你的棋子连成了一块，两只眼都是真眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>That joins them, but fills one of your two eyes.</source>
   <translation>这样是连上了，却填掉了两只眼中的一只。</translation>
  </message>
  <message>
   <location filename="../lessons/course/5-life-and-death.sgf" />
   <source>D1 and E1 are in atari. You would have to fill C1 to save them: it has become a false eye.</source>
   <translation>D1 和 E1 被打吃了。要救它们就得填上 C1：它成了假眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Ending and counting</source>
   <translation>终局与胜负计算</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Capturing is only a means. The winner is whoever holds more of the board: stones, and the empty points that they surround, called territory. Here Black has a wall up the middle and holds all to its left. White holds the four columns on the right.</source>
   <translation>吃子只是手段，占地盘多的一方才是赢家。地盘包括棋子和它们围住的空点，围住的空点叫作地。这里黑方在中间筑起一道墙，占据了墙左边的全部。白方占据右边的四列。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Territory counts only when its border is closed. An empty point that both colours touch is a neutral point, and counts for nobody. Your wall, from E1 up to E9, has a gap. Find it, and close it.</source>
   <translation>边界封好了才算是地。与双方棋子都相连的空点叫单官，不属于任何一方。你从 E1 到 E9 的墙有一个缺口。请找到并补上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Now the whole left side is yours. When you are not sure that all borders are closed, ask "Is the game over?" in the Learn menu.</source>
   <translation>现在整个左边都是你的了。拿不准边界是否都已封好时，可以用“学习”菜单中的“下完了吗？”。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>That closes it, but leaves a point for White. You can do one better.</source>
   <translation>这样是封住了，却给白方留了一个点。还有更好的下法。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>White pushes into the gap, and your territory is open.</source>
   <translation>白方冲进缺口，你的地被破了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>When no move would gain anything, you pass. Two passes in a row end the game. White has just passed. The White stone on A2 and yours on J9 are trapped, and can stay where they are. Choose Pass (Ctrl+P).</source>
   <translation>下哪里都没有好处时，就停一手。双方接连停一手，对局就结束。白方刚停了一手。A2 的白棋和你在 J9 的棋子都被困住了，留在原处即可。请选择“停一手”（Ctrl+P）。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Black has 19 stones and 26 empty points: 45. White has 15 stones and 21 empty points: 36. White also gets 7.5 points, the komi, for playing second: 43.5. So Black wins by 1.5. In your own games, the dead stones are marked for you.</source>
   <translation>黑方有 19 颗子和 26 个空点，共 45。白方有 15 颗子和 21 个空点，共 36；因后下再得 7.5 目的贴目，共 43.5。所以黑方胜 1.5 目。在你自己的对局中，死子会自动标好。</translation>
  </message>
  <message>
   <location filename="../lessons/course/6-ending-and-counting.sgf" />
   <source>Stones that could not avoid capture are dead, and come off before the count. Mark those on A2 and J9: click each, or press Enter on it. Then accept the count (Ctrl+Enter).</source>
   <translation>逃不掉的棋子是死子，要在计算胜负前拿走。请标记 A2 和 J9 的死子：逐一点击，或在上面按 Enter。然后确认计算结果（Ctrl+Enter）。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Basic strategy</source>
   <translation>基本策略</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Each of these three walls surrounds four points. In the lower left corner that takes 4 stones. On the top side it takes 6, and in the open 8. The edge is a wall that costs nothing. So take corners first, then sides, and the centre last.</source>
   <translation>这三道墙各围住四个点。在左下角只用 4 颗子，在上边要 6 颗，在中腹则要 8 颗。边线是不花棋子的墙。所以先占角，再占边，最后才是中腹。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Open a game. The two lines nearest the edge hold too little, so play near a corner, on the third or fourth line from both edges. C3 is one such point.</source>
   <translation>来下开局第一手。最靠边的两条线围地太少，所以请下在角部，离两条边都是三线或四线的位置。C3 就是这样的点。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>A stone there faces a corner, and is not too near the edge.</source>
   <translation>下在那里既守着角，又不太靠边。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>On this small board the centre is near all four corners, so it is a good start too. On larger boards, begin in a corner.</source>
   <translation>在这种小棋盘上，中心离四个角都近，所以也是不错的开局。在更大的棋盘上，要从角上开始。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You may play there, but this step asks for a point such as C3, G3, C7 or G7.</source>
   <translation>可以下在那里，但这一步要求下在 C3、G3、C7 或 G7 这样的点上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Keep your stones together. D5 and E6 touch only diagonally, and White has one of the two points between them. Connect at the other.</source>
   <translation>让自己的棋子连在一起。D5 和 E6 只是斜向相邻，它们之间的两个点已被白方占了一个。请在另一个点上连接。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Joined stones share their liberties, and need only two eyes between them.</source>
   <translation>连在一起的棋子共用气，总共只需要两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That connects too: a White stone on D6 would be in atari at once.</source>
   <translation>这样也能连接：白棋下在 D6 马上就只剩一口气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White cuts, and you have two weak groups to look after.</source>
   <translation>白方切断，你有两块弱棋要照顾了。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>And keep White's stones apart. Cut between D5 and E6.</source>
   <translation>还要把白棋分开。请切断 D5 和 E6。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>When a group is surrounded, see to its eyes before anything else. Yours at the lower edge holds D1, E1, F1 and E2. Make it alive.</source>
   <translation>一块棋被包围时，做眼比什么都要紧。你在下边的棋围着 D1、E1、F1 和 E2。请把它做活。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That leaves three separate eyes. Never fill them: two are all that keeps a group alive.</source>
   <translation>这样就有了三只独立的眼。千万别去填：一块棋全靠两只眼才能活。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>This is a race: your stones on C2 and D2 and White's on E2 and F2 are both shut in, with no eyes. Count first. Each has two liberties, and it is your move. Fill one of White's.</source>
   <translation>这是对杀：你在 C2、D2 的棋和 E2、F2 的白棋都被围住了，都没有眼。先数气。双方各有两口气，轮到你下。请紧白棋一口气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White puts you in atari, but it is your move. Capture.</source>
   <translation>白方打吃你，但现在轮到你下。提掉它。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You were one move ahead. With as many liberties each, whoever plays first wins the race.</source>
   <translation>你快了一气。气数相同时，先下的一方赢得对杀。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That takes no liberty from the two White stones.</source>
   <translation>这手棋没有紧那两颗白棋的气。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You cannot save everything. Your stone on D4 is in atari, and so are your three on G7, G8 and G9. Save what is worth more, and give up the rest.</source>
   <translation>不可能什么都救。你在 D4 的一子被打吃，G7、G8、G9 的三子也被打吃。救价值大的，弃掉其余的。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>You lost one stone and kept three. Stones that are small, or cannot escape, are best given up early.</source>
   <translation>你丢了一子，保住了三子。价值小或逃不掉的棋子，最好趁早弃掉。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes three stones, and the two that you ran with can still be chased to the edge.</source>
   <translation>白方提掉三子，而你逃出的两子仍会被追到边上。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>White takes the three stones.</source>
   <translation>白方提掉了那三颗子。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Know when to stop. Every border here is closed, and no group is in danger. Do what is best.</source>
   <translation>要知道何时收手。这里的边界都已封好，也没有哪块棋有危险。请做出最好的选择。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>Pass when no border is open, no group is in danger, and no neutral point is left.</source>
   <translation>边界都已封好、没有棋有危险、单官也收完了，就停一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/7-strategy.sgf" />
   <source>That gains nothing. Your own territory counts already, and a stone in White's has no room for two eyes. Pass.</source>
   <translation>这手棋没有收益。自己的地已经算数了，而下在白方的地里又没有空间做两只眼。请停一手。</translation>
  </message>
  <message>
   <location filename="../lessons/course/8-your-first-game.sgf" />
   <source>Your first game</source>
   <translation>你的第一盘棋</translation>
  </message>
  <message>
   <location filename="../lessons/course/8-your-first-game.sgf" />
   <source>You know all the rules. Place a stone to start a real game against the computer, on an easy level. Undo is always there. The Learn menu has hints, "Suggest a move" and "Is the game over?". When nothing is left to gain, pass. Everyone loses their first games, so just enjoy it.</source>
   <translation>规则你都学会了。落下一子，就开始与低难度的电脑正式对局。随时可以悔棋。“学习”菜单里有提示、“推荐一手”和“下完了吗？”。无利可图时就停一手。谁刚开始都会输棋，尽情享受就好。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Capture</source>
   <translation>吃子</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>White to play. Capture the marked stone.</source>
   <translation>白方先下。吃掉带标记的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Give atari from the side on which the stones would get out.</source>
   <translation>从棋子能逃出去的那一边打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Go straight for the capture: fill the marked stones' liberties.</source>
   <translation>直接去吃：紧带标记棋子的气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black to play. Capture the marked stones.</source>
   <translation>黑方先下。吃掉带标记的几颗棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Stones leave the board when their last liberty is filled.</source>
   <translation>最后一口气被填上，棋子就要拿离棋盘。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Black to play. Capture the marked stone.</source>
   <translation>黑方先下。吃掉带标记的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Both sides were in atari, so whoever plays first captures.</source>
   <translation>双方都被打吃，所以谁先下谁提子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A stone may go where it has no liberty, if it captures.</source>
   <translation>只要能提子，就可以下在没有气的地方。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <location filename="../lessons/problems/03-ladder.sgf" />
   <location filename="../lessons/problems/04-net.sgf" />
   <location filename="../lessons/problems/05-snapback.sgf" />
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>White to play. Capture the marked stones.</source>
   <translation>白方先下。吃掉带标记的几颗棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Filling a liberty at once would fail. A quiet move comes first.</source>
   <translation>直接紧气会失败，要先下一步冷静的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Drive stones towards the edge, where they run out of room.</source>
   <translation>把棋子往边上赶，它们就无路可走了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Get out of atari first, and the marked stones stay shut in.</source>
   <translation>先逃出打吃，带标记的棋子仍然被困住。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Take the liberty at which the stones would gain the most.</source>
   <translation>先紧对方最能长气的那口气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>The stones have no way out.</source>
   <translation>这些棋子无路可逃。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Connecting does not help White, who is short of liberties.</source>
   <translation>白棋气紧，接上也没用。</translation>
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
   <translation>这样只能成劫。还有不打劫的办法。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Connecting does not help stones that are short of liberties.</source>
   <translation>气紧的棋子，接上也没有用。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Give atari from the side on which the stones would connect.</source>
   <translation>从对方想连接的那一边打吃。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>Black to play. Capture one of the marked groups.</source>
   <translation>黑方先下。吃掉带标记的其中一块棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A double atari: only one of the two can be saved.</source>
   <translation>双打吃：两边只能救一边。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/01-capture.sgf" />
   <source>A double atari: White cannot save both.</source>
   <translation>双打吃：白方无法两边都救。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Escape</source>
   <translation>逃子</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black to play. Save the marked stones.</source>
   <translation>黑方先下。救出带标记的几颗棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Joined to their friends, the stones share their liberties.</source>
   <translation>与己方棋子连上，就能共用它们的气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black's stones are caught.</source>
   <translation>黑棋被吃住了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Capturing an attacker gives the stones new liberties.</source>
   <translation>提掉进攻的棋子，就有了新的气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White to play. Save the marked stones.</source>
   <translation>白方先下。救出带标记的几颗棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>An atari on an attacker gains the time to get out.</source>
   <translation>打吃围攻的棋子，就争得了逃出的时间。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White's stones are caught.</source>
   <translation>白棋被吃住了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Extending gives the stones more liberties.</source>
   <translation>长出去，气就多了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Black to play. Save the marked stone.</source>
   <translation>黑方先下。救出带标记的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>A move a step away from the stones can help them more than extending.</source>
   <translation>有时离开一步下，比直接长更管用。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>Extend on the side where the stones cannot be chased down.</source>
   <translation>往不会被追吃的那一边长。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>The stones can no longer be caught.</source>
   <translation>这些棋子不会再被吃住了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>White cannot go on chasing, as its own stones are too weak.</source>
   <translation>白棋自身太弱，没法再追了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/02-escape.sgf" />
   <source>The ladder runs into a friendly stone, so it fails.</source>
   <translation>征子路线上有己方棋子接应，所以征子不成立。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Ladder</source>
   <translation>征子</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder: the stones are in atari at every step, until there is no more room.</source>
   <translation>征子：每一步都是打吃，直到无路可逃。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Drive stones towards your own, where they gain no liberties.</source>
   <translation>把对方往自己的棋子那边赶，它就长不出气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder: White is in atari at every step, until there is no more room.</source>
   <translation>征子：白棋步步被打吃，直到无路可走。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>Choose the ladder that misses White's stones.</source>
   <translation>选择不会撞上白棋的征子方向。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/03-ladder.sgf" />
   <source>A ladder can turn when it meets other stones.</source>
   <translation>征子遇到其他棋子时可以拐弯。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>Net</source>
   <translation>枷吃</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>A net: do not touch the stones, but close their way out.</source>
   <translation>枷吃：不贴着对方下，而是封住它的出路。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>A net: whichever way White pushes, Black blocks.</source>
   <translation>枷吃：白方无论往哪边冲，黑方都能挡住。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>White can take the stone in the gap, but is squeezed and caught.</source>
   <translation>白方可以提掉缺口处的棋子，但随后会被紧气吃住。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/04-net.sgf" />
   <source>Black stays one step ahead, so White never gains enough liberties.</source>
   <translation>黑方始终快一步，白棋总也长不出足够的气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>A snapback: taking one stone leaves the others with a single liberty.</source>
   <translation>倒扑：提掉一子后，那块棋只剩一口气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>A snapback: taking one stone leaves White with a single liberty.</source>
   <translation>倒扑：白方提掉一子后，自己只剩一口气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/05-snapback.sgf" />
   <source>The first moves prepare a snapback.</source>
   <translation>前几手是为倒扑做准备。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>Throw-in</source>
   <translation>扑</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>A stone given up can take away a liberty.</source>
   <translation>弃一子可以紧对方一口气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Black to play. Make the marked group live.</source>
   <translation>黑方先下。做活带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>A stone thrown in leaves the attackers short of liberties.</source>
   <translation>扑一手，围攻的棋子就气紧了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Black dies.</source>
   <translation>黑棋死了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>White to play. Kill the marked group.</source>
   <translation>白方先下。杀死带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <source>A stone thrown in spoils the eye, even if it is captured.</source>
   <translation>扑进去的子即使被提，也能破眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black lives.</source>
   <translation>黑棋活了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Black to play. Kill the marked group.</source>
   <translation>黑方先下。杀死带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White lives.</source>
   <translation>白棋活了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <source>White to play. Make the marked group live.</source>
   <translation>白方先下。做活带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/06-throw-in.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>White dies.</source>
   <translation>白棋死了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Connect</source>
   <translation>连接</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Black to play. Connect the marked stones.</source>
   <translation>黑方先下。连接带标记的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Stones that touch along a line cannot be cut.</source>
   <translation>沿线相连的棋子是切不断的。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White keeps the stones apart.</source>
   <translation>白方把这些棋子分断了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Catching the cutting stones connects your own.</source>
   <translation>吃住棋筋，自己的棋就连上了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Stones can link up along the edge, where a cutting stone has few liberties.</source>
   <translation>棋子可以沿边渡过，因为在边上来断的棋子气很少。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>One move in the gap leaves an answer to every cut.</source>
   <translation>在空隙里补一手，怎么断都有应法。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White to play. Connect the marked stones.</source>
   <translation>白方先下。连接带标记的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>Black keeps the stones apart.</source>
   <translation>黑方把这些棋子分断了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/07-connect.sgf" />
   <source>White cannot get between the stones now.</source>
   <translation>白方现在无法分断这些棋子了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Cut</source>
   <translation>切断</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Black to play. Keep the marked stones apart.</source>
   <translation>黑方先下。分断带标记的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>White is in two groups now, and each has to look after itself.</source>
   <translation>白棋被分成两块，只能各自求活了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>White to play. Keep the marked stones apart.</source>
   <translation>白方先下。分断带标记的棋子。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>As long as the cutting stones are safe, the groups stay apart.</source>
   <translation>只要棋筋安全，对方就连不上。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Now Black cannot be cut.</source>
   <translation>现在黑棋切不断了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>The way along the edge is closed.</source>
   <translation>沿边渡过的路被挡住了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/08-cut.sgf" />
   <source>Play where the stones would link up.</source>
   <translation>下在对方要连接的地方。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Capturing race</source>
   <translation>对杀</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>White to play. Win the capturing race between the marked groups.</source>
   <translation>白方先下。赢得带标记的两块棋的对杀。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Count both sides' liberties: the race is won by one move.</source>
   <translation>数一数双方的气：对杀快一气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>White cannot win the race now.</source>
   <translation>现在白棋对杀赢不了了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>With an eye, the shared liberties count for you alone.</source>
   <translation>有了眼，公气就只算自己的。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Gain liberties first, and then fill the other side's.</source>
   <translation>先给自己长气，再紧对方的气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black to play. Win the capturing race between the marked groups.</source>
   <translation>黑方先下。赢得带标记的两块棋的对杀。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black cannot win the race now.</source>
   <translation>现在黑棋对杀赢不了了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Start where the other side would gain liberties.</source>
   <translation>从对方能长气的地方下手。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>Black wins the race for liberties by one move.</source>
   <translation>黑方快一气赢得对杀。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <source>In a capturing race, fill the outside liberties before the shared ones.</source>
   <translation>对杀时先紧外气，后紧公气。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/09-capturing-race.sgf" />
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>That only leads to a seki.</source>
   <translation>这样只能成双活。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Eye shape</source>
   <translation>眼形</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>The vital point divides the space into two eyes.</source>
   <translation>占住要点，就把眼位分成了两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Taking the diagonal point makes the eye a real one.</source>
   <translation>占住斜角的点，这只眼就成了真眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>After a stone on the vital point, the space makes only one eye.</source>
   <translation>点在要点上之后，这个眼位就只能做一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>One of the eyes is false, so White has only one.</source>
   <translation>其中一只是假眼，所以白棋只有一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>White can capture the stones inside, but their shape leaves only one eye.</source>
   <translation>白方可以提掉里面的棋子，但提后的形状只能做一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <source>Taking the diagonal point makes the eye a false one.</source>
   <translation>占住眼角，这只眼就成了假眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/10-eye-shape.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>The stones inside can be captured, but they leave only one eye.</source>
   <translation>里面的棋子可以被提，但提后只有一只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Live</source>
   <translation>做活</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Capturing stones can make the second eye.</source>
   <translation>提子可以做出第二只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Black has room for two eyes, whatever White does.</source>
   <translation>无论白方怎么下，黑棋都有空间做两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Make one eye at once, in a way that leaves room for the other.</source>
   <translation>先做出一只眼，同时给另一只眼留出地方。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>First make the eye space as wide as it can be.</source>
   <translation>先尽量扩大眼位。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>Mend the weak point first, and there is room for two eyes.</source>
   <translation>先补好弱点，就够做两只眼了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>In the corner, the points next to the corner point often decide life and death.</source>
   <translation>在角上，紧挨着角顶点的位置往往决定死活。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/11-live.sgf" />
   <source>The point where the other side would kill is the point to live on.</source>
   <translation>对方杀棋的要点，就是自己做活的要点。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Kill</source>
   <translation>杀棋</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Narrowing the eye space from outside leaves room for only one eye.</source>
   <translation>从外面缩小眼位，就只够做一只眼了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Play where the stones would connect, and they cannot make two eyes.</source>
   <translation>下在对方要连接的地方，这些棋子就做不出两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>White cannot make two eyes.</source>
   <translation>白棋做不出两只眼。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/12-kill.sgf" />
   <source>Play inside first, on the point that the group needs for its eyes.</source>
   <translation>先点进去，占住对方做眼的要点。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White to play. Make a ko for the life of the marked group.</source>
   <translation>白方先下。用打劫做活带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>The group cannot live outright, but winning this ko saves it.</source>
   <translation>这块棋不能净活，但打赢这个劫就活了。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black to play. Make a ko for the life of the marked group.</source>
   <translation>黑方先下。用打劫做活带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>Black to play. Make a ko to kill the marked group.</source>
   <translation>黑方先下。用打劫杀带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>The group cannot be killed outright, but now its life hangs on this ko.</source>
   <translation>这块棋不能净杀，但现在它的死活取决于这个劫。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/13-ko.sgf" />
   <source>White to play. Make a ko to kill the marked group.</source>
   <translation>白方先下。用打劫杀带标记的棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>White to play. Save the marked group. A seki is enough.</source>
   <translation>白方先下。救活带标记的棋，双活也可以。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>A seki: whoever fills a shared liberty is captured, so both sides live.</source>
   <translation>双活：谁紧公气谁就被吃，所以双方都是活棋。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/14-seki.sgf" />
   <source>Black to play. Save the marked group. A seki is enough.</source>
   <translation>黑方先下。救活带标记的棋，双活也可以。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Black to play. Close the last open border, and gain as much as you can.</source>
   <translation>黑方先下。收完最后一处边界，尽量多得目。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>A hane on the first line pushes the border into the other side's territory.</source>
   <translation>一路扳，把边界推进对方的地盘。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Another move gains more.</source>
   <translation>还有更便宜的下法。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>White to play. Close the last open border, and gain as much as you can.</source>
   <translation>白方先下。收完最后一处边界，尽量多得目。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>Whoever plays first on an open border gains points there.</source>
   <translation>在没封好的边界上，先下的一方得利。</translation>
  </message>
  <message>
   <location filename="../lessons/problems/15-endgame.sgf" />
   <source>A threat to capture makes the other side give way.</source>
   <translation>威胁吃子，对方就只好退让。</translation>
  </message>
 </context>
</TS>
