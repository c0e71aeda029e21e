Name: batchscope
Version: @VERSION@
Release: 1
Summary: @SUMMARY@
Vendor: @VENDOR@
License: MIT
# Libraries that are loaded by name, which rpmbuild cannot see.
Requires: libEGL.so.1()(64bit), libGL.so.1()(64bit), libfontconfig.so.1()(64bit), font(:lang=en)
Recommends: mesa-dri-drivers

# The runtime's own libraries are neither offered to other packages nor asked of them.
AutoProv: no
%global __requires_exclude ^lib(awt|java|jli|jvm|net|nio|verify|freetype)[.]so[(]
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
%global _rpmfilename %%{NAME}-%%{VERSION}-%%{RELEASE}.%%{ARCH}.rpm

%description
Shows which commands made each draw call, why each batch ended, and the edit
that removes the break.

%install
cp -a "%{tree}/." "%{buildroot}"

%files
/opt/batchscope
/usr/bin/batchscope
/usr/share/applications/batchscope.desktop
/usr/share/doc/batchscope
# No wildcard: rpmbuild cannot expand one in a folder whose name has a space.
/usr/share/icons/hicolor/128x128/apps/batchscope.png
/usr/share/icons/hicolor/scalable/apps/batchscope.svg
/usr/share/mime/packages/batchscope.xml
