; Installs for one user, so it needs no administrator. `package` runs it, beside the folder NAME.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Tengen
OutFile "..\${NAME}-setup.exe"

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tengen"
!define PROGRAM "$INSTDIR\bin\tengen.exe"
InstallDir "$LOCALAPPDATA\Programs\Tengen"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON tengen.ico
!define MUI_UNICON tengen.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese

LangString RECORD ${LANG_ENGLISH} "Go game record"
LangString RECORD ${LANG_KOREAN} "바둑 기보"
LangString RECORD ${LANG_JAPANESE} "囲碁の棋譜"
LangString RECORD ${LANG_SIMPCHINESE} "围棋棋谱"

!macro EACH_ENDING ACTION
  !insertmacro ${ACTION} .tengen
  !insertmacro ${ACTION} .sgf
  !insertmacro ${ACTION} .gib
  !insertmacro ${ACTION} .ngf
  !insertmacro ${ACTION} .ugf
  !insertmacro ${ACTION} .ugi
!macroend

; An ending that another program has stays with it, and Tengen is offered under "Open with".
!macro ASSOCIATE ENDING
  WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" Tengen.Record ""
  ReadRegStr $0 HKCR "${ENDING}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${ENDING}" "" Tengen.Record
  ${EndIf}
!macroend

!macro DISSOCIATE ENDING
  DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" Tengen.Record
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
  ${If} $0 == Tengen.Record
    DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}"
!macroend

Section
  ; An earlier version's files go first, or a plugin that is no longer shipped would still load.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${NAME}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Tengen.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\Tengen.Record" "" "$(RECORD)"
  WriteRegStr HKCU "${CLASSES}\Tengen.Record\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Tengen.Record\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro EACH_ENDING ASSOCIATE
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${ENTRY}" DisplayName Tengen
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Tengen authors"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The user's games are in another folder, and stay.
Section Uninstall
  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tengen.lnk"
  !insertmacro EACH_ENDING DISSOCIATE
  DeleteRegKey HKCU "${CLASSES}\Tengen.Record"
  DeleteRegKey HKCU "${ENTRY}"
  ${NotifyShell_AssocChanged}
SectionEnd
