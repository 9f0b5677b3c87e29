; Installs for one user, with no administrator. installer.py gives the definitions.
; The players' data is in $LOCALAPPDATA\GameHub, which nothing here touches.

; Debian's NSIS can make a 64-bit installer, the only kind that a 64-bit Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
!ifdef COMPRESS
  SetCompressor /SOLID lzma
  SetCompressorDictSize 32
!else
  SetCompress off
!endif
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\GameHub.exe"
!define SHORTCUT "$SMPROGRAMS\GameHub.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\GameHub"
!define PUBLISHER "The GameHub developers"
!define WINDOWS_10_1903 18362

Name GameHub
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\GameHub"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "GameHub ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TITLE "GameHub"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TITLE "$(ready)"
!define MUI_FINISHPAGE_TEXT "$(where)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(play)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(removal)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses. The first is for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

LangString welcome ${LANG_ENGLISH} "Ahorcado and Subtexto, for a table of friends.$\r$\n$\r$\nGameHub is installed for your user only, and needs no administrator. If you had it before, your matches, scores and word lists are kept."
LangString welcome ${LANG_SPANISH} "El Ahorcado y Subtexto, para jugar en grupo.$\r$\n$\r$\nGameHub se instala solo para tu usuario, sin permisos de administrador. Si ya lo tenías, se conservan tus partidas, tus puntos y tus listas de palabras."
LangString ready ${LANG_ENGLISH} "GameHub is ready"
LangString ready ${LANG_SPANISH} "GameHub está listo"
LangString where ${LANG_ENGLISH} "You will find it in the Start menu."
LangString where ${LANG_SPANISH} "Lo encontrarás en el menú Inicio."
LangString play ${LANG_ENGLISH} "Play now"
LangString play ${LANG_SPANISH} "Jugar ahora"
LangString removal ${LANG_ENGLISH} "GameHub will be removed. Your matches, scores and word lists stay on this computer."
LangString removal ${LANG_SPANISH} "Se quitará GameHub. Tus partidas, tus puntos y tus listas de palabras se quedan en este equipo."
LangString open ${LANG_ENGLISH} "GameHub is open. Close it, and try again: every move is saved."
LangString open ${LANG_SPANISH} "GameHub está abierto. Ciérralo y vuelve a intentarlo: todas las jugadas están guardadas."
LangString old ${LANG_ENGLISH} "GameHub needs Windows 10 (version 1903) or later."
LangString old ${LANG_SPANISH} "GameHub necesita Windows 10 (versión 1903) o posterior."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName GameHub
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "GameHub installer"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"

; An older version's libraries must not mix with the new ones. A running program cannot be opened
; for writing, and nothing is removed from under one.
!macro RemoveProgram
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      RMDir /r "$INSTDIR\_internal"
      Delete "${PROGRAM}"
      ${Break}
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(open)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

Section
  ${IfNot} ${AtLeastBuild} ${WINDOWS_10_1903}
    MessageBox MB_ICONSTOP "$(old)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  ; The program first: it is what tells the next run that the folder is ours to clear.
  File "${APP}\GameHub.exe"
  File "${APP}\LICENSES.txt"
  File /r "${APP}\_internal"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"

  WriteRegStr HKCU "${ENTRY}" DisplayName GameHub
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\LICENSES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
