; A per-user installer: it needs no administrator. VERSION, SOURCE, ICON and OUTPUT come from -D.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Debian's NSIS has a 64-bit stub, which Wine runs without its 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif

Name "Wordhive"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wordhive"
VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Wordhive"
VIAddVersionKey "FileDescription" "Wordhive installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "See NOTICES.txt"

!include "MUI2.nsh"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wordhive.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhive"

; Windows does not let a running program be deleted, and its libraries must not go without it.
!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\wordhive.exe"
        Delete "$INSTDIR\wordhive.exe"
        ${If} ${FileExists} "$INSTDIR\wordhive.exe"
            MessageBox MB_ICONSTOP "Wordhive is running. Close it, and try again." /SD IDOK
            Abort
        ${EndIf}
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${SOURCE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Wordhive.lnk" "$INSTDIR\wordhive.exe"
    WriteRegStr HKCU "${LISTING}" "DisplayName" "Wordhive"
    WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\wordhive.exe"
    WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
    WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

; Only what was installed goes. The user's data, in $LOCALAPPDATA\Wordhive, stays.
Section "Uninstall"
    !insertmacro RemoveProgram
    Delete "$INSTDIR\wordhive-cli.exe"
    Delete "$INSTDIR\NOTICES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Wordhive.lnk"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
