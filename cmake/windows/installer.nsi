; Installs for the current user, since students have no administrator's rights in a school's lab. pack.cmake runs it.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Tempter"
BrandingText "Tempter ${VERSION}"
OutFile "${OUTPUT}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tempter"
!define TYPE "Tempter.Maze"
InstallDir "$LOCALAPPDATA\Programs\Tempter"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tempter.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString TYPE_NAME ${LANG_ENGLISH} "Tempter maze"
LangString TYPE_NAME ${LANG_SIMPCHINESE} "Tempter 迷宫"
LangString STILL_OPEN ${LANG_ENGLISH} "Tempter is open. Save your work and close it, then try again."
LangString STILL_OPEN ${LANG_SIMPCHINESE} "Tempter 正在运行。请先保存并关闭它，然后重试。"

; A running program cannot be opened for writing, nor replaced or removed.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed tempter.exe
    !insertmacro WaitUntilClosed tempter-cli.exe
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/Tempter/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Tempter.lnk" "$INSTDIR\tempter.exe"

    WriteRegStr HKCU "Software\Classes\.maze" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "$(TYPE_NAME)"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\tempter.exe,0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\tempter.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${ENTRY}" DisplayName "Tempter"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\tempter.exe,0"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Settings and autosaved work stay.
Section Uninstall
    !insertmacro WaitUntilClosed tempter.exe
    !insertmacro WaitUntilClosed tempter-cli.exe
    !include "${STAGE}/removal.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Tempter.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.maze" ""
    ${If} $0 == "${TYPE}"
        DeleteRegKey HKCU "Software\Classes\.maze"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro AnnounceFileTypes
SectionEnd
