@echo off
rem The installed batchscope command. Batchscope.exe has no console to print to.
"%~dp0..\..\runtime\bin\java" "@%~dp0..\jvm.options" %BATCHSCOPE_OPTS% -m batchscope/batchscope.app.Main %*
exit /b %ERRORLEVEL%
