<?xml version="1.0" encoding="UTF-8"?>
<!-- Built into the program, so that it runs from the build folder and under any prefix. -->
<gresources>
  <gresource prefix="/sudokode">
    <file>menu.ui</file>
    <file>result-view.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
    <file>samples/collection.sdm</file>
    <file>samples/dead-end.sdk</file>
    <file>samples/one-mistake.sdk</file>
    <file>samples/right.sdk</file>
  </gresource>
  <gresource prefix="/sudokode/icons/scalable/apps">
    <file alias="sudokode.svg">icons/sudokode.svg</file>
  </gresource>
  <gresource prefix="/sudokode/icons/scalable/status">
    <file alias="sudokode-erase-symbolic.svg">icons/sudokode-erase-symbolic.svg</file>
    <file alias="sudokode-no-symbolic.svg">icons/sudokode-no-symbolic.svg</file>
    <file alias="sudokode-unfinished-symbolic.svg">icons/sudokode-unfinished-symbolic.svg</file>
    <file alias="sudokode-yes-symbolic.svg">icons/sudokode-yes-symbolic.svg</file>
  </gresource>
</gresources>
