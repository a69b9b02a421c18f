<?xml version="1.0" encoding="UTF-8"?>
<!-- Built into the program, so that it runs from the build folder and under any prefix. -->
<gresources>
  <gresource prefix="/sudokode">
    <file>card-view.ui</file>
    <file>corners.ui</file>
    <file>list-view.ui</file>
    <file>menu.ui</file>
    <file>options.ui</file>
    <file>pager.ui</file>
    <file>print.ui</file>
    <file>rules-menu.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
    <file>icons/sudokode.png</file>
    <file>samples/collection.sdm</file>
    <file>samples/dead-end.sdk</file>
    <file>samples/diagonals.sdk</file>
    <file>samples/jigsaw.sdk</file>
    <file>samples/killer.sdk</file>
    <file>samples/one-mistake.sdk</file>
    <file>samples/photo.jpg</file>
    <file>samples/right.sdk</file>
    <file>samples/six-by-six.sdk</file>
    <file>samples/windows.sdk</file>
    <file>samples/wrong-guess.sdk</file>
  </gresource>
</gresources>
