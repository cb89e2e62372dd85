; Installs for one user, and so needs no administrator. build_windows.py defines the capitals.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Solitaire Qt"
OutFile "${INSTALLER}"
Icon "${ICON}"
UninstallIcon "${ICON}"

!include Integration.nsh
!include LogicLib.nsh

!define COMMAND "$INSTDIR\solitaire-qt.exe"
!define LAUNCHER "$INSTDIR\solitaire-qt-gui.exe"
!define SHORTCUT "$SMPROGRAMS\Solitaire Qt.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\SolitaireQt"
!define CLASSES "Software\Classes"
!define RECORD "SolitaireQt.Record"

InstallDir "$LOCALAPPDATA\Programs\Solitaire Qt"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
LoadLanguageFile "${NSISDIR}\Contrib\Language files\English.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Russian.nlf"
LangString RecordName ${LANG_ENGLISH} "Solitaire Qt game"
LangString RecordName ${LANG_RUSSIAN} "Партия Solitaire Qt"
LangString StillRunning ${LANG_ENGLISH} "Solitaire Qt is running. Close it, then try again."
LangString StillRunning ${LANG_RUSSIAN} "Программа Solitaire Qt запущена. Закройте её и повторите попытку."

; Windows lets nobody write a running program. Half of its files would go, and half stay.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Only what was installed goes. The player's data is elsewhere, and stays.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${LAUNCHER}"
    !insertmacro WaitUntilClosed "${COMMAND}"
    ${If} ${FileExists} "$INSTDIR\_internal\solitaire_qt\*"  ; else the folders are another's
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
    ${EndIf}
    Delete "${COMMAND}"
    Delete "${LAUNCHER}"
!macroend

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

Section
    !insertmacro RemoveProgram  ; an older solver's files would change its digest
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"  ; where the shortcut starts, and so where records are saved
    CreateShortcut "${SHORTCUT}" "${LAUNCHER}"

    WriteRegStr HKCU "${CLASSES}\${RECORD_SUFFIX}" "" "${RECORD}"
    WriteRegStr HKCU "${CLASSES}\${RECORD}" "" "$(RecordName)"
    WriteRegStr HKCU "${CLASSES}\${RECORD}\DefaultIcon" "" "${LAUNCHER},0"
    WriteRegStr HKCU "${CLASSES}\${RECORD}\shell\open\command" "" '"${LAUNCHER}" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${LISTING}" DisplayName "Solitaire Qt"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${LAUNCHER}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${CLASSES}\${RECORD_SUFFIX}"
    DeleteRegKey HKCU "${CLASSES}\${RECORD}"
    DeleteRegKey HKCU "${LISTING}"
    ${NotifyShell_AssocChanged}
SectionEnd
